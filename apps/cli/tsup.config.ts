import { defineConfig } from "tsup";

export default defineConfig({ entry: ["src/plane.ts"], format: "esm", target: "node22", clean: true });
