/** Finds a sealed exercise's solution in the parts that students get. */
import type { SolvedPack } from "./pack.ts";

const SHORTEST_STATEMENT = 6;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&" };

/** Drops types, quotes, spaces and HTML entities, so that a statement looks the same in source, in a hint and in a bundle. */
function squeezed(text: string): string {
  return text
    .replace(/&(lt|gt|amp|quot|#39);/g, (_, name: string) => ENTITIES[name] ?? "")
    .replace(/: *(number|string|boolean|void)(\[\])*/g, "")
    .replace(/[\s"'`]/g, "");
}

/** A warning for each part that holds half of the solution's statements or more, by length. */
export function leaksIn({ solution, task, hints, starter, checks }: SolvedPack, folder: string): string[] {
  const statements = solution.source
    .replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "")
    .split(/[;{}\n]/)
    .filter((piece) => !/^\s*(export\s+)?function\b|=>\s*$/.test(piece))
    .map(squeezed)
    .filter((piece) => piece.length >= SHORTEST_STATEMENT);
  const parts: [file: string, what: string, text: string][] = [
    ["task.md", "The task holds", task],
    ["task.md", "The hints hold", hints.join("\n")],
    ["starter.ts", "The starter holds", starter],
    ["checks.ts", "The checks hold", checks.kind === "code" ? checks.bundle : JSON.stringify(checks.data)],
  ];
  return parts.flatMap(([file, what, text]) => {
    const shown = squeezed(text);
    const found = statements.filter((statement) => shown.includes(statement)).join("");
    if (found === "" || 2 * found.length < statements.join("").length) return [];
    return `${folder}/${file}: ${what} much of the sealed solution's text, and students can read it there.`;
  });
}
