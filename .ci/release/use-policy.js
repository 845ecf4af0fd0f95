// Run on standard input in a project that has installed @plane/policy, so that the import resolves there.
import assert from "node:assert/strict";
import { compilePolicy } from "@plane/policy";

const engine = compilePolicy({
  grants: [{ agent: "coder", tool: "github.get_file", resource: "acme/*", environment_scope: "*" }],
});
const decide = (resource, environment) =>
  engine.evaluate({ agent: "coder", tool: "github.get_file", resource, environment }).decision;

assert.equal(decide("acme/site", "development"), "allow");
assert.equal(decide("acme/site", "production"), "require_approval");
assert.equal(decide("other/site", "development"), "deny");
