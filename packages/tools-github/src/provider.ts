import type { Provider } from "@plane/registry";
import { createGithub } from "./api/client.ts";
import { readSettings } from "./api/settings.ts";
import { getJobLog, listJobs, listWorkflowRuns } from "./tools/action-reads.ts";
import { dispatchWorkflow, rerunWorkflow } from "./tools/action-writes.ts";
import { createBranch, deleteBranch, listBranches } from "./tools/branches.ts";
import { addComment, listComments } from "./tools/comments.ts";
import { commitFiles } from "./tools/commit-files.ts";
import { getFile } from "./tools/get-file.ts";
import { compareRefs, getCommit, listCommits } from "./tools/history.ts";
import { createIssue, getIssue, listIssues, updateIssue } from "./tools/issues.ts";
import { mergePullRequest } from "./tools/merge.ts";
import { labelPullRequest, markPullRequestReady, requestReview } from "./tools/pull-handover.ts";
import {
  getPullRequest,
  getPullRequestChecks,
  getPullRequestDiff,
  listPullRequestFiles,
  listPullRequests,
} from "./tools/pull-reads.ts";
import { createPullRequest, updatePullRequest } from "./tools/pull-writes.ts";
import { createRelease, listReleases } from "./tools/releases.ts";
import { getRepository, getTree } from "./tools/repository.ts";
import {
  approvePullRequest,
  listReviewComments,
  listReviews,
  replyToReviewComment,
  reviewPullRequest,
} from "./tools/reviews.ts";
import { searchCode } from "./tools/search.ts";

const TOOLS = [
  getRepository,
  getTree,
  getFile,
  searchCode,
  listCommits,
  getCommit,
  compareRefs,
  listBranches,
  createBranch,
  deleteBranch,
  commitFiles,
  listPullRequests,
  getPullRequest,
  listPullRequestFiles,
  getPullRequestDiff,
  getPullRequestChecks,
  createPullRequest,
  updatePullRequest,
  markPullRequestReady,
  labelPullRequest,
  requestReview,
  listReviews,
  listReviewComments,
  replyToReviewComment,
  reviewPullRequest,
  approvePullRequest,
  mergePullRequest,
  listIssues,
  getIssue,
  createIssue,
  updateIssue,
  listComments,
  addComment,
  listWorkflowRuns,
  listJobs,
  getJobLog,
  rerunWorkflow,
  dispatchWorkflow,
  listReleases,
  createRelease,
];

/** A missing or bad setting makes every tool unavailable, with the reason. */
export const githubTools: Provider = (host) => {
  const settings = readSettings(host);
  const github = createGithub(host, settings);
  return TOOLS.map((define) => ({ ...define(github), secrets: [settings.secret], unavailable: settings.problem }));
};
