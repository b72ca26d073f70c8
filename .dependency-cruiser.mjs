/**
 * What each folder of `src/` may import, besides itself. A row names only rows above it, so imports run one way.
 * `core` and `web` stand for all of their folders. `npm run lint` holds the code to this table.
 */
const ALLOWED = {
  "core/base": [],
  "core/sandbox": ["core/base"],
  "core/feedback": ["core/base", "core/sandbox"],
  "core/checks": ["core/base", "core/sandbox", "core/feedback"],
  "core/plans": ["core/base", "core/sandbox", "core/feedback", "core/checks"],
  "core/exercises": ["core/base", "core/sandbox", "core/feedback", "core/checks", "core/plans"],
  "core/repair": ["core/base", "core/sandbox", "core/checks", "core/exercises"],
  "core/courses": ["core/base", "core/sandbox", "core/plans", "core/exercises"],
  "core/lessons": [
    "core/base",
    "core/sandbox",
    "core/checks",
    "core/plans",
    "core/exercises",
    "core/courses",
  ],
  "core/labs": ["core/base", "core/feedback", "core/checks", "core/plans", "core/exercises"],
  "core/grading": [
    "core/base",
    "core/sandbox",
    "core/feedback",
    "core/checks",
    "core/plans",
    "core/exercises",
    "core/labs",
  ],
  "core/work": ["core/base", "core/checks", "core/plans", "core/lessons", "core/grading"],
  "core/protocol": ["core/base", "core/exercises", "core/work", "core/labs", "core/grading"],

  node: ["core"],
  server: ["core", "node"],
  cli: ["core", "node", "server"],

  "web/ui": ["core/base", "core/protocol"],
  "web/storage": ["core", "web/ui"],
  "web/engine": ["core", "web/ui", "web/storage"],
  "web/offline": ["core", "web/ui", "web/engine"],
  "web/workbench": ["core", "web/ui", "web/storage", "web/engine"],
  "web/lesson": ["core", "web/ui", "web/storage", "web/engine", "web/workbench"],
  "web/lab": ["core", "web/ui", "web/storage", "web/engine", "web/workbench"],
  "web/teach": ["core", "web/ui", "web/storage", "web/engine", "web/workbench", "web/lab"],
  "web/classroom": ["core", "web/ui", "web/storage", "web/engine", "web/lab", "web/teach"],
  "web/backup": ["core", "web/ui", "web/storage", "web/teach", "web/classroom"],

  styles: [],
  components: ["core", "node", "web"],
  layouts: ["core", "web", "styles", "components"],
  pages: ["core", "node", "web", "styles", "components", "layouts"],
};

const inside = (folders) => `^src/(${folders.join("|")})/`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(ALLOWED).map(([folder, others]) =>
      rule(
        `not-in-the-row-for-${folder}`,
        { path: inside([folder]) },
        { path: "^src/", pathNot: inside([folder, ...others]) },
      ),
    ),
    rule("import-of-a-script-or-test", {}, { path: "^(\\.\\./)+(scripts|tests)/" }),
    rule("folder-has-no-row", { path: "^src/.+/", pathNot: inside(Object.keys(ALLOWED)) }, {}),
    { ...rule("cycle-between-folders", { path: "^src/" }, { circular: true }), scope: "folder" },
    rule("node-module-outside-node", { path: inside(["core", "web"]) }, { dependencyTypes: ["core"] }),
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
