import { defineConfig } from "tsup";

/** The one deployable bundle: tests, `plane dev` and `plane deploy` all run this file. */
export default defineConfig({
  entry: { worker: "src/index.ts" },
  format: "esm",
  platform: "browser",
  target: "es2024",
  noExternal: [/^(?!node:async_hooks$)/],
  external: ["node:async_hooks"],
  removeNodeProtocol: false,
  splitting: false,
  minify: true,
  sourcemap: true,
  esbuildOptions(options) {
    options.conditions = ["@plane/source", "workerd", "worker"];
  },
});
