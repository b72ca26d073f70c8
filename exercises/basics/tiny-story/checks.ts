import { defineChecks, eachCase } from "stepwise/checks";
import { enter } from "../answers.ts";
import { keyWordsTest } from "../firstRules.ts";

const STORIES = [
  ["goat", "rice"],
  ["tiger", "soup"],
  ["blue whale", "cake"],
] as const;

export default defineChecks([
  keyWordsTest(["eats"], STORIES[0]),
  eachCase('The animal comes before "eats"', STORIES, (t, [animal, food]) => {
    const turn = enter(t, [animal, food]);
    if (!turn.saysInOrder([animal, "eats"])) turn.should(`say "${animal}", and then "eats"`);
  }),
  eachCase('The food comes after "eats"', STORIES, (t, [animal, food]) => {
    const turn = enter(t, [animal, food]);
    if (!turn.saysInOrder(["eats", food])) turn.should(`say "eats", and then "${food}"`);
  }),
]);
