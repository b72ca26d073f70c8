import { defineChecks, eachCase, range } from "stepwise/checks";
import { type Draw, expectEveryOutcome, expectFair, sweep } from "../../draws.ts";

function spaced(first: number, last: number, gap: number): Draw {
  const outcomes = range(0, (last - first) / gap).map((jumps) => first + jumps * gap);
  return {
    args: [first, last, gap],
    outcomes,
    rule: `randomSpaced(${first}, ${last}, ${gap}) should pick fairly from ${outcomes.join(", ")}.`,
    expectValid(turn) {
      if (!outcomes.includes(turn.value as number)) turn.shouldReturn(outcomes.join(" or "));
    },
  };
}

const DRAWS = [spaced(10, 50, 10), spaced(5, 11, 3), spaced(7, 7, 2), spaced(0, 100, 25), spaced(3, 6, 1)];

export default defineChecks([
  eachCase("It returns only the numbers that are allowed", DRAWS, (t, draw) =>
    sweep(t, draw, 30, draw.expectValid),
  ),
  eachCase("Every one of the numbers can come up", DRAWS, expectEveryOutcome),
  eachCase("The numbers that come up are equally likely", [spaced(5, 11, 3)], (t, draw) =>
    expectFair(t, draw, 1200),
  ),
]);
