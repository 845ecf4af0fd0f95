import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      "{packages,apps}/*/vitest*.config.ts",
      { test: { name: "repository", include: [".ci/*.test.ts"], testTimeout: 60_000 } },
    ],
    maxWorkers: 2,
  },
});
