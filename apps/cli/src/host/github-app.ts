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

/** GitHub's form for a new App, filled in. The App is private and receives no webhooks. */
export function appRegistrationLink({ name, url }: { name: string; url?: string | undefined }): string {
  const fields = { name, ...(url && { url }), public: "false", webhook_active: "false", ...APP_PERMISSIONS };
  return `https://github.com/settings/apps/new?${new URLSearchParams(fields)}`;
}
