// The few fields of GitHub's objects that an agent needs, where several tools return the same object.

interface User {
  login: string;
}

export const loginsOf = (users: readonly User[] | null | undefined): string[] => users?.map(({ login }) => login) ?? [];

export const labelsOf = (labels: readonly (string | { name?: string })[]): (string | undefined)[] =>
  labels.map((label) => (typeof label === "string" ? label : label.name));

interface Commit {
  sha: string;
  commit: { message: string; author: { name?: string; date?: string } | null };
}

export const subjectOf = ({ commit }: Commit): string => commit.message.split("\n", 1).join("");

export function commitSummary(item: Commit): object {
  return { sha: item.sha, subject: subjectOf(item), author: item.commit.author?.name, date: item.commit.author?.date };
}
