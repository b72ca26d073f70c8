import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { enter } from "../answers.ts";

const CHASES = [
  ["mouse", "cat", "bear"],
  ["ant", "frog", "snake"],
  ["crab", "sea lion", "shark"],
] as const;

/** Judges only what follows the answer with this number. */
const grows = (name: string, count: number): Test =>
  eachCase(name, CHASES, (t, animals) =>
    t.play(function* (opening) {
      const soFar = animals.slice(0, count);
      let turn = opening;
      for (const animal of soFar) turn = yield animal;
      const due = soFar.toReversed().flatMap((animal, index) => [index === 0 ? "here is" : "chased", animal]);
      if (!turn.whole.saysInOrder(due))
        turn.should(`say ${due.map((words) => `"${words}"`).join(", then ")}`);
    }),
  );

export default defineChecks([
  grows("The first line has the first animal", 1),
  grows("In the second line, the second animal chased the first", 2),
  grows("The third line has all three, with the newest first", 3),
  eachCase("It asks three questions, and then ends", CHASES, (t, animals) => enter(t, animals)),
]);
