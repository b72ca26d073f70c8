import { defineChecks, eachCase, type Tester, type Turn } from "stepwise/checks";
import { carriedIn, expectCarried } from "../carrying.ts";

const BAGS = [["rope", "lamp"], ["key"], ["sword", "apple", "torch", "coat", "map"]];
const MANY = Array<string[]>(4).fill(["rope", "key", "apple"]).flat();

function pack(t: Tester, things: readonly string[]): Turn {
  return t.run({ answers: [...things, "done"] });
}

export default defineChecks([
  eachCase("It says how many things there are", [...BAGS, MANY], (t, things) => {
    pack(t, things).expectOneValue("# things", things.length);
  }),
  eachCase("It lists the last thing that was packed", BAGS, (t, things) => {
    const turn = pack(t, things);
    if (!carriedIn(turn).includes(things.at(-1) ?? "")) expectCarried(turn, things);
  }),
  eachCase("It lists all the things, in order", [...BAGS, ["key", "key"]], (t, things) => {
    expectCarried(pack(t, things), things);
  }),
  eachCase("The word done is not packed", BAGS, (t, things) => {
    const turn = pack(t, things);
    const list = turn.whole.after("you carry").without("and");
    if (carriedIn(turn).length === 0) expectCarried(turn, things);
    if (list.sentences().some((sentence) => sentence.says(`${things.at(-1)} done`)))
      turn.should('leave "done" out of the list');
  }),
  eachCase("An empty bag has 0 things", [0], (t, count) => {
    pack(t, []).expectOneValue("# things", count);
  }),
]);
