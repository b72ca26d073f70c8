import { defineChecks, eachCase, type Test, test } from "stepwise/checks";

const EVENTS = ["open the door", "dragon wakes", "run away"];

const follows = (name: string, first: string, second: string): Test =>
  test(name, (t) => {
    const turn = t.run();
    if (!turn.saysInOrder([first, second])) turn.should(`say "${first}" before "${second}"`);
  });

export default defineChecks([
  eachCase("Each part of the story is told once", EVENTS, (t, event) => {
    const turn = t.run();
    turn.expect(event);
    if (turn.count(event) > 1) turn.should(`say "${event}" only once`, "said it again");
  }),
  follows("You open the door before the dragon wakes", "open the door", "dragon wakes"),
  follows("The dragon wakes before you run away", "dragon wakes", "run away"),
]);
