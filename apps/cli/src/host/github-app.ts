/** What the GitHub tools need. Writing to `.github/workflows/` is left out, for an operator to add on purpose. */
export const APP_PERMISSIONS = {
  metadata: "read",
  contents: "write",
  pull_requests: "write",
  issues: "write",
  checks: "read",
  statuses: "read",
  actions: "write",
} as const;
