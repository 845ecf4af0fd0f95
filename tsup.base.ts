import { defineConfig } from "tsup";

/** How every library is built: one ES module for any runtime, with declarations. */
export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  platform: "neutral",
  target: "es2023",
  // Declarations refer to the built declarations of other packages, not to their source.
  dts: { compilerOptions: { customConditions: [], ignoreDeprecations: "6.0" } },
  sourcemap: true,
  clean: true,
});
