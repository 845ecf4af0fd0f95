import { expect, it } from "vitest";
import { isPlaneWorker, recordReachesPlane, routeReachesPlane } from "../src/plane.ts";

const plane = { worker: "tool-plane", databaseId: "", hostname: "plane.ops.example.com" };

it.each([
  ["plane.ops.example.com/*", true],
  ["https://PLANE.ops.example.com/v1/*", true],
  ["plane.ops.example.com:8443/mcp", true],
  ["*.example.com/*", true],
  ["*example.com/*", true],
  ["*ane.ops.example.com/*", true],
  ["*/*", true],
  ["ops.example.com/*", false],
  ["*.plane.ops.example.com/*", false],
  ["airplane.ops.example.com/*", false],
  ["www.example.com/plane.ops.example.com", false],
])("the route %s reaches the plane: %s", (pattern, reaches) => {
  expect(routeReachesPlane(plane, pattern)).toBe(reaches);
});

it.each([
  ["plane.ops.example.com", "TXT", true],
  ["_acme-challenge.plane.ops.example.com", "TXT", true],
  ["_acme-challenge.ops.example.com", "CNAME", true],
  ["*.ops.example.com", "A", true],
  ["*.example.com", "CNAME", true],
  ["ops.example.com", "NS", true],
  ["ops.example.com", "DS", true],
  ["example.com", "CAA", true],
  ["example.com", "A", false],
  ["example.com", "MX", false],
  ["example.com", undefined, false],
  ["airplane.ops.example.com", "A", false],
  ["*.preview.example.com", "A", false],
  ["_acme-challenge.www.example.com", "TXT", false],
  ["shop.example.com", "NS", false],
])("the record %s %s reaches the plane: %s", (name, type, reaches) => {
  expect(recordReachesPlane(plane, name, type)).toBe(reaches);
});

it("knows the plane by its workers.dev address, even when the name is set wrongly", () => {
  const misnamed = { ...plane, hostname: "gateway.acme.workers.dev" };
  expect(["gateway", "gate", "acme"].map((name) => isPlaneWorker(misnamed, name))).toEqual([true, false, false]);
  expect(isPlaneWorker(plane, "plane")).toBe(false);
});
