import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

const DOCS = filesIn("docs").filter((file) => file.endsWith(".md"));
const PAGES = ["README.md", ...DOCS];

/** The folders that hold what people write, as against what the build writes. */
const SOURCES = [".ci", ".github", "bin", "content", "examples", "exercises", "scripts", "src", "tests"];
/** The docs may leave `src/` off a path, as in `core/checks/judge.ts`. */
const IN_SRC = ["cli", "components", "core", "layouts", "node", "pages", "server", "styles", "web"];

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^( *)(`{3,}).*?^\1\2$/gms, "");

const anchorsOf = (page: string) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** The repository's paths that some prose names as code. A pattern such as `exercises/<id>/` names none. */
const pathsIn = (prose: string): string[] =>
  Array.from(prose.matchAll(/`([^`\n]+)`/g), ([, code]) => code.split(" "))
    .flat()
    .flatMap((word) => {
      const [, top = ""] = /^([\w.]+)\/[\w./[\]-]*$/.exec(word) ?? [];
      if (IN_SRC.includes(top)) return [join("src", word)];
      return SOURCES.includes(top) ? [word] : [];
    });

test("a path is found with or without src/, and in a command, but not in a pattern or an id", () => {
  const prose = "`src/a.ts`, `core/b/`, `npm test -- tests/c.test.ts`, `exercises/<id>/` and `guess/hint`";
  expect(pathsIn(prose)).toEqual(["src/a.ts", "src/core/b/", "tests/c.test.ts"]);
});

test("the README links to every page", () => {
  const readme = proseOf("README.md");
  expect(DOCS.filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});

test("code and content name only pages that exist", () => {
  const atRoot = readdirSync(".").filter((name) => /\.(json|mjs|ts)$/.test(name));
  const broken = [...atRoot, ...SOURCES.flatMap(filesIn)]
    // A frozen sample cannot follow a page that moves.
    .filter((file) => !file.startsWith("tests/samples/"))
    .flatMap((file) =>
      (readFileSync(file, "utf8").match(/(?<![\w/])docs\/[\w/-]+\.md/g) ?? [])
        .filter((page) => !existsSync(page))
        .map((page) => `${file}: ${page}`),
    );
  expect(broken).toEqual([]);
});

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

  test("names only source paths that exist", () => {
    expect(pathsIn(proseOf(page)).filter((path) => !existsSync(path))).toEqual([]);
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
