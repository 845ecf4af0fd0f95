import { defineProject } from "vitest/config";

// Tests read other packages' source, so that a change shows without a build.
const conditions = ["@plane/source"];

export default defineProject({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Projects do not inherit this from the root, and on two cores the default runs one file at a time.
    maxWorkers: 2,
  },
});
