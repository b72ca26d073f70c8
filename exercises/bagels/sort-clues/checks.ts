import { any, defineChecks, examples, generated, show } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";

const clues = any.array(any.oneOf("Fermi", "Pico"), 1, 10).map((words) => [words.join(" ")]);
const MIXED = each(["Pico Fermi", "Pico Fermi Pico"]);

const sortedClues = (text: unknown): string =>
  show(
    String(text)
      .match(/Fermi|Pico/g)
      ?.sort(),
  );

export default defineChecks([
  examples("Fermi comes before Pico", MIXED, { weight: 3 }),
  examples("Clues that are in order stay in order", each(["Pico", "Fermi Fermi Pico"])),
  aspect("No clue is lost or added", MIXED, ({ value }, [text]) => sortedClues(value) === sortedClues(text)),
  aspect(
    "It returns clues with one space between them",
    MIXED,
    ({ value }) => typeof value === "string" && /^(Fermi|Pico)( Fermi| Pico)*$/.test(value),
  ),
  generated("Any clues", clues),
]);
