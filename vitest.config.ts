import { defineConfig } from "vitest/config";
import base from "./vitest.base.ts";

export default defineConfig({
  test: {
    projects: [
      "{packages,apps}/*/vitest*.config.ts",
      { test: { ...base.test, name: "repository", include: [".ci/*.test.ts"] } },
    ],
  },
});
