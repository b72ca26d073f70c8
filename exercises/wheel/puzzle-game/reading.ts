/** Reads the board and the amounts from what a game shows. */
import type { Turn } from "stepwise/checks";
import { CHANCES } from "../show.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours start with the escape character
const COLOUR = /\u001b\[[0-9;]*m/g;

function compact(text: string): string {
  return text.toUpperCase().replace(/[^A-Z_]/g, "");
}

/** The board may be spaced out, framed, coloured, or spread over several lines. */
export function showsBoard(turn: Turn, board: string): boolean {
  const lines = turn.shown.replace(COLOUR, "").split("\n").map(compact);
  const exactly = new RegExp(`(?<!_)${compact(board)}(?!_)`);
  const mostLines = board.split(" ").length * 2;
  return lines.some((_, start) =>
    lines
      .slice(start, start + mostLines)
      .some((_, extra) => exactly.test(lines.slice(start, start + extra + 1).join(""))),
  );
}

/** The turn gives this number, even in its standing prompt or with a comma in the thousands. */
export function expectAmount(
  turn: Turn,
  phrase: string,
  amount: number,
  why: string,
  values = turn.whole.values(phrase),
): void {
  const grouped = String(amount).replace(/\B(?=(\d{3})+$)/g, " ");
  const [before = ""] = phrase.split("#");
  const isGrouped =
    amount >= 1000 && values.includes(Number.parseInt(grouped, 10)) && turn.whole.after(before).says(grouped);
  if (values.includes(amount) || isGrouped) return;
  const filled = (value: number): string => `"${phrase.replace("#", String(value))}"`;
  turn.should(
    `say ${filled(amount)}`,
    values[0] === undefined ? "did not" : `said ${filled(values[0])}`,
    why,
  );
}

const OUT_OF_ALL = new RegExp(`(?<![$\\d])(\\d)\\s*(?:/|(?:out )?of)\\s*${CHANCES} chances left`, "i");

/** Like `expectAmount`, but the chances may also be given as `4/5 chances left` or `4 of 5 chances left`. */
export function expectChances(turn: Turn, chances: number, why: string): void {
  const phrase = "# chances left";
  const part = OUT_OF_ALL.exec(turn.shown.replace(COLOUR, ""))?.slice(1).map(Number) ?? [];
  expectAmount(turn, phrase, chances, why, [...part, ...turn.whole.values(phrase)]);
}
