import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const root = join(import.meta.dirname, "..");
const prose = (file) => readFileSync(file, "utf8").replace(/^```.*?^```/gms, "");
const anchors = (file) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(globSync(["README.md", "docs/*.md", "{packages,apps}/*/README.md"], { cwd: root }))(
  "%s links only to what exists",
  (name) => {
    const page = join(root, name);
    const broken = [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchors(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  },
);
