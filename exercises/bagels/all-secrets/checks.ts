import { defineChecks, range, show, type Tester, test } from "stepwise/checks";

const SECRETS = new Set(
  range(0, 999)
    .map((number) => String(number).padStart(3, "0"))
    .filter((text) => new Set(text).size === 3),
);

function listOf(t: Tester): string[] {
  const turn = t.run();
  if (Array.isArray(turn.value) && turn.value.length > 0) return turn.value;
  return turn.should("return an array of secrets", `returned ${show(turn.value)}`);
}

export default defineChecks([
  test("Each item is a string of three different digits", (t) => {
    for (const item of listOf(t))
      if (!SECRETS.has(item))
        t.fail(`The list holds ${show(item)}, which is not a string of three different digits.`);
  }),
  test("Every secret is there, once", (t) => {
    const unseen = new Set(SECRETS);
    for (const item of listOf(t))
      if (SECRETS.has(item) && !unseen.delete(item)) t.fail(`The list holds ${show(item)} more than once.`);
    for (const secret of unseen) t.fail(`${show(secret)} could be the secret, but it is not in the list.`);
  }),
  test("A second call gives the whole list again", (t) => {
    const [first, second] = [listOf(t).length, listOf(t).length];
    if (first !== second)
      t.fail(
        `The first call gave ${first} secrets, and the second gave ${second}. Make the array inside the function.`,
      );
  }),
]);
