import { defineChecks, show, type Tester, test } from "stepwise/checks";
import { itemsOf } from "../../calls.ts";
import { everySecret, hasRepeat } from "../digits.ts";

/** A few items that were typed in would keep most of the rules. */
const FEWEST = 10;

function listOf(t: Tester): unknown[] {
  const turn = t.run();
  if (itemsOf(turn).length >= FEWEST) return itemsOf(turn);
  return turn.should("return an array of all the secrets", `returned ${show(turn.value)}`);
}

/** The items as digits, even if they are numbers. */
const digitsOf = (t: Tester): string[] => listOf(t).map((item) => String(item).padStart(3, "0"));

export default defineChecks([
  test("Each item is a string of three digits", (t) => {
    for (const item of listOf(t))
      if (typeof item !== "string" || !/^\d{3}$/.test(item))
        t.fail(`The list holds ${show(item)}, which is not a string of three different digits.`);
  }),
  test("No item repeats a digit", (t) => {
    for (const item of digitsOf(t).filter(hasRepeat))
      t.fail(`The list holds ${show(item)}, which is not a string of three different digits.`);
  }),
  test("Every secret is there", (t) => {
    const listed = new Set(digitsOf(t));
    for (const secret of everySecret(3))
      if (!listed.has(secret)) t.fail(`${show(secret)} could be the secret, but it is not in the list.`);
  }),
  test("No item is there twice", (t) => {
    const items = listOf(t);
    const unseen = new Set(items);
    for (const item of items)
      if (!unseen.delete(item)) t.fail(`The list holds ${show(item)} more than once.`);
  }),
  test("A second call gives the whole list again", (t) => {
    const [first, second] = [listOf(t).length, listOf(t).length];
    if (first !== second)
      t.fail(
        `The first call gave ${first} secrets, and the second gave ${second}. Make the array inside the function.`,
      );
  }),
]);
