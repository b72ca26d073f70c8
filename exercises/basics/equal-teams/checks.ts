import { defineChecks, eachCase, range, type Test } from "stepwise/checks";
import { enter } from "../answers.ts";
import { expectSeries, type Numbers } from "../loopChecks.ts";

function sizes(name: string, holds: (said: Numbers, due: Numbers, players: number) => boolean): Test {
  return eachCase(name, [6, 7, 1, 16, 60], (t, players) => {
    const due = range(1, players).filter((size) => players % size === 0);
    expectSeries(enter(t, [players]), "teams of #", due, (said) => holds(said, due, players));
  });
}

export default defineChecks([
  sizes("Every size that is printed leaves nobody over", (said, due) =>
    said.every((size) => due.includes(size)),
  ),
  sizes(
    "Teams of 1 count, and so does one big team",
    (said, _, all) => said.includes(1) && said.includes(all),
  ),
  sizes("No size between those two is missed", (said, due) =>
    due.slice(1, -1).every((size) => said.includes(size)),
  ),
  sizes("The sizes go up, and each comes once", (said) =>
    said.every((size, at) => size > (said[at - 1] ?? -1)),
  ),
]);
