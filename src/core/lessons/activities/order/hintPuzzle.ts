import { tokenize } from "../../../base/tokenize.ts";
import type { SolvedPack } from "../../../exercises/pack.ts";
import type { Step } from "../../../plans/steps.ts";
import type { Engine } from "../engine.ts";
import { judgeFor } from "./judges.ts";
import { braceFault, indentedByBrackets, type Judge } from "./lines.ts";
import { shuffled } from "./shuffle.ts";

export const MOST_PIECES = 12;

/** A solution, as the lines to put in order and the lines around them that are fixed. */
export interface Puzzle {
  above: Step[];
  /** In the solution's order. */
  pieces: Step[];
  below: Step[];
  offered: string[];
}

/** The lines of code without comments. A list that was wrapped over several lines counts as one line. */
function linesOf(source: string): Step[] {
  const code = tokenize(source)
    .map(({ text, kind }) => (kind === "comment" ? "" : text))
    .join("")
    .replace(/([([])\s*\n\s*/g, "$1")
    .replace(/,?\s*\n\s*([)\]])/g, "$1")
    .replace(/,\s*\n\s*/g, ", ");
  const texts = code.split("\n").flatMap((line) => line.trim() || []);
  return indentedByBrackets(texts.map((text) => ({ text, depth: 0 })));
}

/** A one-line solution has no order to find, so it is cut up: `f(x);` gives `f(`, `x` and `);`. */
function cutUp(line: Step): Step[] {
  const parts = /^(.*?\()(.+)(\).*)$/.exec(line.text)?.slice(1);
  return parts ? indentedByBrackets(parts.map((text) => ({ text, depth: 0 }))) : [line];
}

/** The run of whole statements with the most to work out: loops, choices and lines that the starter lacks. */
function hardestPart(lines: Step[], given: ReadonlySet<string>): [start: number, end: number] {
  const worth = ({ text }: Step): number =>
    (given.has(text) ? 1 : 3) * (/^(\} else|if|for|while)\b/.test(text) ? 2 : 1);
  let best = { start: 0, end: lines.length, score: 0 };
  for (const start of lines.keys()) {
    for (let end = start + 1; end <= Math.min(lines.length, start + MOST_PIECES); end++) {
      const part = lines.slice(start, end);
      const score = part.reduce((sum, line) => sum + worth(line), 0);
      if (score > best.score && !braceFault(part)) best = { start, end, score };
    }
  }
  return [best.start, best.end];
}

export async function puzzleOf({
  solution,
  starter,
}: Pick<SolvedPack, "solution" | "starter">): Promise<Puzzle> {
  const whole = linesOf(solution.source);
  const lines = whole.length === 1 ? whole.flatMap(cutUp) : whole;
  const [start, end] = hardestPart(lines, new Set(linesOf(starter).map(({ text }) => text)));
  const pieces = lines.slice(start, end);
  const hasBraces = pieces.some(({ text }) => text.endsWith("{"));
  // An order whose braces do not pair up is surely wrong, which saves running each shuffle.
  const mightPass: Judge = async (placed) => ({
    passed: hasBraces ? !braceFault(placed) : placed[0] === pieces[0],
  });
  const offered = (await shuffled(pieces, [], mightPass)) ?? pieces.map(({ text }) => text).reverse();
  return { above: lines.slice(0, start), pieces, below: lines.slice(end), offered };
}

/** Tries an order, between the fixed lines, on the exercise's own checks. */
export function puzzleJudge({ above, below }: Puzzle, exercise: string, engine: Engine): Judge {
  const judge = judgeFor({ kind: "exercise", id: exercise }, engine);
  // The fixed lines above share the first line, so that a message counts lines as the board does.
  const prefix = above.map(({ text }) => `${text} `).join("");
  return async (placed) => {
    const unpaired = above.length + below.length > 0 && braceFault(placed);
    if (unpaired) return { passed: false, message: unpaired };
    const joined = placed.map((line, index) => (index === 0 ? { ...line, text: prefix + line.text } : line));
    return judge([...joined, ...below]);
  };
}
