/** Finds a sealed exercise's solution in the parts that students get. */
import { type Deck, keyOf } from "../plans/cards/deck.ts";
import { DECK_FILE } from "../plans/cards/deckFile.ts";
import { readPlan } from "../plans/cards/meaning.ts";
import { extensionOf, type SolvedPack } from "./pack.ts";

const SHORTEST_STATEMENT = 6;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&" };

/** Drops types, quotes, spaces and HTML entities, so that a statement looks the same in source, in a hint and in a bundle. */
function squeezed(text: string): string {
  return text
    .replace(/&(lt|gt|amp|quot|#39);/g, (_, name: string) => ENTITIES[name] ?? "")
    .replace(/: *(number|string|boolean|void)(\[\])*/g, "")
    .replace(/[\s"'`]/g, "");
}

/** Drops step numbers, punctuation and HTML tags. */
function lettersOf(text: string): string {
  return keyOf(text.replace(/<[^>]*>/g, " ")).replace(/[\d ]/g, "");
}

function statementsOf(source: string): string[] {
  return source
    .replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "")
    .split(/[;{}\n]/)
    .filter((piece) => !/^\s*(export\s+)?function\b|=>\s*$/.test(piece))
    .map(squeezed)
    .filter((piece) => piece.length >= SHORTEST_STATEMENT);
}

/** Students are given every card, so a plan's secret is which one follows which. */
function pairsOf(source: string, deck: Deck): string[] {
  const steps = readPlan(source, deck).filter(({ meaning }) => meaning.kind !== "name");
  return steps.slice(1).map(({ text }, index) => lettersOf(`${steps[index]?.text} ${text}`));
}

/** A warning for each part that holds half of the solution or more, by length. */
export function leaksIn(pack: SolvedPack, folder: string): string[] {
  const { solution, task, hints, starter, checks } = pack;
  const deck = pack.kind === "plan" ? pack.deck : undefined;
  const statements = deck ? pairsOf(solution.source, deck) : statementsOf(solution.source);
  const parts: [file: string, what: string, text: string][] = [
    ["task.md", "The task holds", task],
    ["task.md", "The hints hold", hints.join("\n")],
    [`starter${extensionOf(pack)}`, "The starter holds", starter],
    [DECK_FILE, "The big cards hold", deck?.coarse.map(({ plan }) => plan).join("\n") ?? ""],
    ["checks.ts", "The checks hold", checks.kind === "code" ? checks.bundle : JSON.stringify(checks.data)],
  ];
  return parts.flatMap(([file, what, text]) => {
    const shown = deck ? lettersOf(text) : squeezed(text);
    const found = statements.filter((statement) => shown.includes(statement)).join("");
    if (found === "" || 2 * found.length < statements.join("").length) return [];
    return `${folder}/${file}: ${what} much of the sealed solution's text, and students can read it there.`;
  });
}
