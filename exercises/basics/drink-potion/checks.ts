import { defineChecks, eachCase } from "stepwise/checks";
import { programCalls, saysMore } from "../functionTests.ts";

const HEALTH = "health is #";
const DRINKS: [number, number][] = [
  [50, 2],
  [5, 1],
  [90, 7],
  [35, 0],
];

export default defineChecks([
  eachCase("It prints the health after all the potions", DRINKS, (t, [health, potions]) =>
    t.run({ answers: [`${health}`, `${potions}`] }).expectValue(HEALTH, health + potions * 20),
  ),
  saysMore("More health at the start gives that much more at the end", HEALTH, [
    [["50", "2"], ["57", "2"], 7],
  ]),
  saysMore("One more potion gives 20 more at the end", HEALTH, [[["50", "2"], ["50", "3"], 20]]),
  programCalls("It calls drinkPotion", [["drinkPotion", ["50", "2"]]]),
]);
