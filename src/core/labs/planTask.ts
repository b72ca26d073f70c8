/** What a student with their own editor must be told about a plan, since they have no cards to choose from. */
import { type Deck, STOP } from "../plans/cards/deck.ts";
import { OPENINGS } from "../plans/cards/meaning.ts";

/** The comments at the top of a plan's file. */
export function planHeading(taskFile: string): string {
  return `# Write one step on each line. Indent a step to put it under the step above.
# The cards and the questions are listed in ${taskFile}.

`;
}

function listOf(heading: string, lead: string, lines: readonly string[]): string | false {
  return lines.length > 0 && `### ${heading}\n\n${lead}\n\n\`\`\`text\n${lines.join("\n")}\n\`\`\``;
}

/** Markdown. */
export function howToPlan({ cards, coarse, questions }: Deck): string {
  // An author tends to list the cards in the order of the answer.
  const sorted = (items: readonly { text: string }[]): string[] => items.map(({ text }) => text).sort();
  const openings = questions.length > 0 ? Object.keys(OPENINGS).map((words) => `${words} QUESTION`) : [];
  return [
    "## How to write the plan",
    "Write one step on each line. To put a step under the step above it, indent it further. A step in your own words needs smaller steps under it. Step numbers and capital letters do not matter, and a line that starts with `#` is ignored.",
    listOf("Cards", "Copy the words of a card exactly.", [...sorted(cards), STOP]),
    listOf(
      "Big cards",
      "You can play your plan with these. Before it can pass, you must put smaller steps under each one that you use.",
      sorted(coarse),
    ),
    listOf("Repeats and choices", "Put the steps that belong to one of these under it.", [
      "Repeat",
      ...openings,
      ...(openings.length > 0 ? ["Otherwise"] : []),
    ]),
    listOf(
      "Questions",
      "Write one of these in the place of QUESTION. You can join several with `and`, or with `or`.",
      sorted(questions),
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}
