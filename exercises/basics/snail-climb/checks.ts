import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { printing } from "../functionTests.ts";
import { expectLast, expectSeries, type Numbers } from "../loopChecks.ts";

type Climb = [goal: number, up: number, down: number];

const HEIGHT = "climbs to #";
const DAYS = "it takes #";
const CLIMBS: Climb[] = [
  [10, 4, 2],
  [12, 5, 1],
  [20, 7, 6],
  [7, 3, 0],
  [3, 8, 5],
  [6, 6, 4],
  [1, 1, 0],
];

function heightsOf([goal, up, down]: Climb): number[] {
  const heights: number[] = [];
  for (let height = up; ; height += up - down) {
    heights.push(height);
    if (height >= goal) return heights;
  }
}

/** A test of one rule about the heights that are printed. */
function climbs(name: string, holds: (said: Numbers, climb: Climb) => boolean): Test {
  return eachCase(name, CLIMBS, (t, climb) =>
    expectSeries(printing(t, climb), HEIGHT, heightsOf(climb), (said) => holds(said, climb)),
  );
}

export default defineChecks([
  climbs("On the first day, it climbs from 0", (said, [, up]) => said[0] === up),
  climbs("From one height to the next, it slides once and climbs once", (said, [, up, down]) =>
    said.slice(0, -1).every((height, day) => height - down + up === said[day + 1]),
  ),
  climbs(
    "It stops as soon as it is at the goal or higher",
    (said, [goal]) => said.findIndex((height) => height >= goal) === said.length - 1,
  ),
  eachCase("At the end, it says how many days it takes", CLIMBS, (t, climb) => {
    const turn = printing(t, climb);
    const days = heightsOf(climb).length;
    turn.expectOneValue(DAYS, days);
    expectLast(turn, DAYS, days);
    const sentences = turn.sentences();
    const lastWith = (phrase: string): number => sentences.findLastIndex((one) => one.says(phrase));
    if (lastWith(DAYS) < lastWith(HEIGHT)) turn.should('say "it takes" at the end', "said it sooner");
  }),
]);
