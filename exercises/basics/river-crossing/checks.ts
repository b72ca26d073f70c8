import { defineChecks, eachCase, type Tester, type Turn, test } from "stepwise/checks";

const THINGS = ["dragon", "goat", "cabbage"];
const CROSSINGS = [...THINGS.map((thing) => `take the ${thing}`), "take nothing"];
const MEALS = [
  ["dragon", "goat"],
  ["goat", "cabbage"],
] as const;

interface Crossing {
  /** What is in the boat, if anything. */
  taken: string | undefined;
  /** What is on the side that the boat leaves, once it has gone. */
  left: string[];
  wasInReach: boolean;
}

/** Follows the instructions. A thing that was out of reach still lands with the boat, so that each rule is judged alone. */
function follow(t: Tester): { turn: Turn; crossings: Crossing[]; across: Set<string> } {
  const turn = t.run();
  const said = turn.withoutDenied(CROSSINGS).words(CROSSINGS);
  if (said.length === 0) turn.should('give a crossing, such as "take the dragon" or "take nothing"');
  const across = new Set<string>();
  const crossings = said.map((words, index) => {
    const goesBack = index % 2 === 1;
    const taken = THINGS[CROSSINGS.indexOf(words)];
    const here = THINGS.filter((thing) => across.has(thing) === goesBack);
    if (taken && goesBack) across.delete(taken);
    else if (taken) across.add(taken);
    return {
      taken,
      left: here.filter((thing) => thing !== taken),
      wasInReach: !taken || here.includes(taken),
    };
  });
  return { turn, crossings, across };
}

export default defineChecks([
  test("You take only what is on your side of the river", (t) => {
    const { turn, crossings } = follow(t);
    for (const [index, { taken, wasInReach }] of crossings.entries())
      if (!wasInReach)
        turn.fail(
          `Crossing ${index + 1} takes the ${taken}, but you and the ${taken} are on different sides. Every crossing needs a line. When you cross alone, that line must say "take nothing".`,
        );
  }),
  eachCase("Nothing is eaten", MEALS, (t, [eater, meal]) => {
    const { turn, crossings } = follow(t);
    const index = crossings.findIndex(({ left }) => left.includes(eater) && left.includes(meal));
    if (index >= 0)
      turn.fail(`Crossing ${index + 1} leaves the ${eater} with the ${meal}, so the ${meal} is eaten.`);
  }),
  eachCase("All three end on the far side", THINGS, (t, thing) => {
    const { turn, across } = follow(t);
    if (!across.has(thing))
      turn.fail(`After the last crossing, the ${thing} is on the side where you started.`);
  }),
]);
