import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";

const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? join("docs", name) : [])),
];

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^( *)(`{3,}).*?^\1\2$/gms, "");

const anchorsOf = (page: string) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(PAGES)("%s", (page) => {
  test("links only to files and headings that exist", () => {
    const links = proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
    const broken = [...links].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  test("has tables that hold only rows", () => {
    const tables = proseOf(page)
      .split("\n\n")
      .filter((block) => block.startsWith("|"));
    expect(
      tables.flatMap((table) => table.trim().split("\n")).filter((line) => !/^\|.*\|$/.test(line)),
    ).toEqual([]);
  });
});
