import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { enter } from "../answers.ts";

const CLUES = ["small", "odd", "twins", "downhill"];
const BOOLEANS = ["true", "false"];

const first = (secret: number): number => Math.floor(secret / 10);

/** A clue's value is the boolean that follows it before any other clue, so `Is it odd? That is true` will do. */
function clueTest(
  name: string,
  clue: string,
  secrets: readonly number[],
  holds: (secret: number) => boolean,
): Test {
  return eachCase(name, secrets, (t, secret) => {
    const turn = enter(t, [secret]);
    const words = turn.whole.without("true or false").words([...CLUES, ...BOOLEANS]);
    const said = words.filter((word, index) => words[index - 1] === clue && BOOLEANS.includes(word));
    const due = String(holds(secret));
    if (said.length === 0) turn.should(`say "${clue}", and then "${due}"`);
    if (said.some((word) => word !== due))
      turn.should(`say "${clue}: ${due}"`, `said "${clue}: ${!holds(secret)}"`);
  });
}

export default defineChecks([
  clueTest(
    "A small number is at most 50",
    "small",
    [73, 24, 50, 51, 49, 10, 99, 59],
    (secret) => secret <= 50,
  ),
  clueTest(
    "An odd number does not divide exactly by 2",
    "odd",
    [73, 24, 11, 10, 36, 45, 98, 87, 29, 52],
    (secret) => secret % 2 === 1,
  ),
  clueTest(
    "Twins are two digits that are the same",
    "twins",
    [73, 44, 11, 99, 77, 10, 12, 45, 98, 50],
    (secret) => first(secret) === secret % 10,
  ),
  clueTest(
    "Downhill means that the first digit is more than the last",
    "downhill",
    [73, 37, 44, 10, 98, 89, 12, 99, 65, 21],
    (secret) => first(secret) > secret % 10,
  ),
]);
