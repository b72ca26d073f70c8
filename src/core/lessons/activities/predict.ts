import { defined } from "../../base/defined.ts";
import { straightenQuotes } from "./quotes.ts";

export interface ComparedLine {
  said?: string;
  printed?: string;
  matches: boolean;
}

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim() !== "");

/** A space counts only between two words or numbers, and either kind of quote will do. */
function normalised(line: string): string {
  return straightenQuotes(line)
    .replaceAll("'", '"')
    .replace(/\s+/g, " ")
    .replace(/(?<![\p{L}\p{N}]) | (?![\p{L}\p{N}])/gu, "");
}

/** A prediction beside the output, line by line. Blank lines are passed over. */
export function compareLines(prediction: string, output: string): ComparedLine[] {
  const [saidLines, printedLines] = [linesOf(prediction), linesOf(output)];
  return Array.from({ length: Math.max(saidLines.length, printedLines.length) }, (_, index) => {
    const [said, printed] = [saidLines[index], printedLines[index]];
    return { said, printed, matches: normalised(said ?? "") === normalised(printed ?? "") };
  });
}

/** What is worth saying about the first line that differs. */
export function describeMiss(lines: readonly ComparedLine[]): string {
  const miss = lines.find((line) => !line.matches);
  const { said, printed } = defined(miss, "a line that differs");
  const whole = (side: "said" | "printed"): string =>
    normalised(lines.map((line) => line[side] ?? "").join(" "));
  if (whole("said") === whole("printed"))
    return "All of it is there. But each console.log prints a line of its own.";
  if (said === undefined) return "You were right as far as you went, but it prints more.";
  if (printed === undefined) return "You had every line that it prints, but it stops sooner.";
  const [yours, real] = [normalised(said), normalised(printed)];
  if (yours === `"${real}"`) return "Quotes mark where a string starts and ends. They are not printed.";
  if (yours.toLowerCase() === real.toLowerCase())
    return `Very close. The capitals differ: it prints “${printed.trim()}”.`;
  return `It prints “${printed.trim()}” where you said “${said.trim()}”. Can you see why?`;
}
