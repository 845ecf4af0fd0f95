import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  base: "/console/",
  resolve: { conditions: ["@plane/source", ...defaultClientConditions] },
  // The content security policy admits files of this origin only, so nothing may be inlined as a data: URL.
  build: { assetsInlineLimit: 0, modulePreload: false },
});
