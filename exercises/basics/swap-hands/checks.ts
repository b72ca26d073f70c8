import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { enter } from "../answers.ts";

const PAIRS = [
  ["sword", "lamp"],
  ["key", "map"],
  ["rope", "apple"],
] as const;

function holds(name: string, hand: string, other: string, index: 0 | 1): Test {
  return eachCase(name, PAIRS, (t, things) => {
    const turn = enter(t, things);
    turn.expect(hand);
    const said = turn.sentences().findLast((sentence) => sentence.says(hand));
    if (!said?.after(hand).before(other).says(things[index])) turn.should(`say "${hand}: ${things[index]}"`);
  });
}

export default defineChecks([
  eachCase("It asks two questions, and then ends", PAIRS, enter),
  holds("The left hand gets what the right hand held", "left hand", "right hand", 1),
  holds("The right hand gets what the left hand held", "right hand", "left hand", 0),
]);
