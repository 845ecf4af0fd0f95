/** Which other workspace packages each one's source may import. Anything unlisted fails `pnpm lint`. */
const MAY_IMPORT = {
  "packages/redact": [],
  "packages/secrets": ["redact"],
  "packages/policy": [],
  "packages/protocol": ["policy"],
  "packages/registry": ["policy", "protocol"],
  "packages/audit": ["redact", "protocol"],
  "packages/tools-[^/]+": ["registry"],
  "packages/store": ["policy", "protocol", "audit"],
  "packages/gateway": ["policy", "protocol", "registry", "audit", "redact", "store"],
  "packages/client": ["protocol"],
  "apps/worker": ["[^/]+"],
  "apps/console": ["client", "protocol"],
  "apps/cli": ["client", "protocol", "policy", "audit"],
};

const WORKSPACE = "^(packages|apps|@plane)/";

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: "package-boundary",
      severity: "error",
      from: { path: `^(${folder})/` },
      to: { path: WORKSPACE, pathNot: ["^$1/", ...allowed.map((name) => `^packages/${name}/src/index\\.ts$`)] },
    })),
    {
      name: "package-without-boundary",
      severity: "error",
      from: { path: WORKSPACE, pathNot: Object.keys(MAY_IMPORT).map((folder) => `^${folder}/`) },
      to: { path: WORKSPACE },
    },
    {
      name: "relative-import-across-packages",
      severity: "error",
      from: { path: "^((?:packages|apps)/[^/]+)/" },
      to: { dependencyTypes: ["local"], dependencyTypesNot: ["aliased-workspace"], pathNot: "^$1/" },
    },
    {
      name: "node-api-in-library",
      severity: "error",
      from: { path: "^packages/" },
      to: { dependencyTypes: ["core"] },
    },
    { name: "unresolved-import", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["@plane/source", "import", "types", "default"],
    },
  },
};
