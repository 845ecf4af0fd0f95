export { checkCloudflare } from "./check.ts";
export { cloudflareTools } from "./provider.ts";
