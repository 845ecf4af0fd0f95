// One thing has one spelling. A name is normalised or refused here, so a rule sees the same name that GitHub acts on.
import * as z from "zod";

export interface Repository {
  owner: string;
  repo: string;
}

export const resourceOf = ({ owner, repo }: Repository): string => `${owner}/${repo}`;

export const repository = {
  owner: z
    .string()
    .trim()
    .regex(/^[A-Za-z0-9][\w-]{0,99}$/, "expected a user or organisation, such as acme")
    .toLowerCase(),
  repo: z
    .string()
    .trim()
    .regex(/^[\w.-]{1,100}$/, "expected the repository's name alone, such as site")
    .toLowerCase()
    .refine((name) => name !== "." && name !== "..", "expected the repository's name")
    .refine((name) => !name.endsWith(".git"), "leave out .git"),
};

/** Control and format characters and lone surrogates: a name that holds one can look like another. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;

function checked(schema: z.ZodString, problem: (value: string) => string | undefined): z.ZodString {
  return schema.superRefine((value, context) => {
    const message = problem(value);
    if (message) context.addIssue({ code: "custom", message });
  });
}

export const isCommitId = (ref: string): boolean => /^[0-9a-f]{40}$/i.test(ref);

/** The rules of `git check-ref-format`, and no name that GitHub could read as another ref. */
function refNameProblem(name: string): string | undefined {
  if (/^(?:refs|heads|tags)\//.test(name)) return "give the name alone, without refs/, heads/ or tags/";
  if (name === "HEAD" || name === "@" || isCommitId(name)) return "expected a name, not HEAD or a commit id";
  if (INVISIBLE.test(name) || /[\s~^:?*[\\]|\.\.|@\{/.test(name))
    return "a name in git has no spaces, invisible characters, .., @{ or any of ~ ^ : ? * [ \\";
  if (/^-|\.$/.test(name) || name.split("/").some((part) => !part || part.startsWith(".") || part.endsWith(".lock")))
    return "a name in git does not start with - or end with a dot, and no part is empty, starts with a dot or ends in .lock";
  return undefined;
}

const refText = z.string().trim().max(250);

/** A branch or a tag. */
export const refName = checked(refText, refNameProblem);

/** A branch, `tags/NAME` or a full commit id. */
export const ref = checked(
  refText.overwrite((given) =>
    isCommitId(given) ? given.toLowerCase() : given.replace(/^(?:refs\/)?heads\/(?!tags\/)|^refs\/(?=tags\/)/, ""),
  ),
  (given) => (isCommitId(given) ? undefined : refNameProblem(given.replace(/^tags\//, ""))),
);

export const REF_FORMS = "A branch, tags/NAME or a full commit id";

export const commitId = z
  .string()
  .trim()
  .regex(/^[0-9a-fA-F]{40}$/, "expected a full commit id of 40 digits")
  .toLowerCase();

/** The branch that a parsed `ref` names, if it names one. */
export function branchOf(parsed: string): string | undefined {
  return isCommitId(parsed) || parsed.startsWith("tags/") ? undefined : parsed;
}

/** In full, so that GitHub cannot take a branch's name for a tag or for the start of a commit id. */
export function qualified(parsed: string): string {
  if (isCommitId(parsed)) return parsed;
  return branchOf(parsed) ? `refs/heads/${parsed}` : `refs/${parsed}`;
}

const MAX_PATH_DEPTH = 32;

function pathProblem(path: string): string | undefined {
  const parts = path.split("/");
  if (INVISIBLE.test(path)) return "a path has no control or invisible characters";
  if (path.includes("\\")) return "separate folders with /, not \\";
  if (parts.some((part) => part === "" || part === "." || part === ".."))
    return "expected a path from the repository's root, such as docs/a.md, with no leading, trailing or double /, and no . or .. part";
  if (parts.some((part) => /^(?:\.git|git~1)[. ]*$/i.test(part))) return "a path cannot lead into .git";
  if (parts.length > MAX_PATH_DEPTH) return `a path has at most ${MAX_PATH_DEPTH} parts`;
  return undefined;
}

const pathText = z.string().max(1024);

export const filePath = checked(pathText, pathProblem);

/** A folder, or a file. The root is "". */
export const folderPath = checked(
  pathText.overwrite((path) => path.replace(/^\.?\/?$|\/$/, "")),
  (path) => (path === "" ? undefined : pathProblem(path)),
);

export const isWithin = (path: string, folder: string): boolean =>
  folder === "" || path === folder || path.startsWith(`${folder}/`);

export const itemNumber = z.int().positive();

/** GitHub's own limits. */
export const title = z.string().trim().min(1).max(256);
export const markdown = z.string().max(65_536);
export const labels = z.array(z.string().trim().min(1).max(50)).max(100);
export const login = z
  .string()
  .trim()
  .overwrite((name) => name.replace(/^@/, ""))
  .min(1)
  .max(100);
export const assignees = z.array(login).max(10);
