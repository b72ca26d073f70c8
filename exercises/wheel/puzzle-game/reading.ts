/** Reads the board and the amounts from what a game shows. */
import type { Turn } from "stepwise/checks";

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
export function expectAmount(turn: Turn, phrase: string, amount: number, why: string): void {
  const grouped = String(amount).replace(/\B(?=(\d{3})+$)/g, " ");
  const [before = ""] = phrase.split("#");
  const values = turn.whole.values(phrase);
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
