export { checkGithub } from "./check.ts";
export { githubTools } from "./provider.ts";
