import { mergeConfig } from "vitest/config";
import base from "../../vitest.base.ts";

export default mergeConfig(base, {
  test: { globalSetup: "test/support/build.ts", expect: { poll: { timeout: 20_000 } } },
});
