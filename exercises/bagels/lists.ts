/** The rules of a function that is given an array, and must leave it alone. */
import { any, type Data, eachCase, show, type Test } from "stepwise/checks";
import { aspect } from "../calls.ts";

type Calls = readonly (readonly Data[])[];

export const anyNames = (fewest: number) =>
  any.array(any.oneOf("Ada", "Bo", "Cy", "Di", "Eve", "Al"), fewest, 8);

export function leavesItAlone(calls: Calls): Test {
  return aspect(
    "The array that it is given stays as it was",
    calls,
    (turn, args) => show(turn.args) === show(args),
  );
}

export function returnsANewArray(calls: Calls): Test {
  return eachCase("It returns a new array", calls, (t, args) => {
    const turn = t.run({ args });
    if (!Array.isArray(turn.value)) t.matches(args);
    turn.expectNew();
  });
}
