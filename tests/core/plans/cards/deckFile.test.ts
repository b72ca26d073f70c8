import { expect, test } from "vitest";
import { readDeck } from "../../../../src/core/plans/cards/deckFile.ts";
import { loadTools } from "../../../../src/node/tools.ts";

const { compile } = await loadTools();
const FILE = `sentence: Count to three.
values:
  count: the count
cards:
  Start: count = 0;
  Add one: count = count + 1;
  Say it: console.log(count);
questions:
  it is three: count === 3
coarse:
  Count: |
    Repeat until it is three
      Add one
`;
const read = (text: string, base?: Awaited<ReturnType<typeof readDeck>>) =>
  readDeck("cards.yaml", text, { compile, helpers: ["rollDie"], base });

test("what a card needs and sets is read from its code", async () => {
  expect((await read(FILE)).cards).toMatchObject([
    { needs: [], sets: ["count"] },
    { needs: ["count"], sets: [] },
    { needs: ["count"], sets: [] },
  ]);
});

test("a file adds to a borrowed deck, and replaces a card with the same words", async () => {
  const deck = await read(
    "cards:\n  start.: count = 1;\n  Double: count *= 2;\noptional: [Say it]",
    await read(FILE),
  );
  expect(deck.cards).toMatchObject([{ code: "count = 1;" }, {}, { isOptional: true }, { text: "Double" }]);
  expect(deck).toMatchObject({ sentence: "Count to three.", questions: [{ text: "it is three" }] });
});

test.each([
  ["sentence: Count to three.\n", "", "1: sentence: It is missing"],
  ["questions:", "question:", "8: question: There is no such key. Did you mean questions?"],
  ["count: the count", "rollDie: the count", "3: rollDie: A value needs a name that is free"],
  ["count = 0;", "count = = 0;", "5: Start: "],
  ["Start: count = 0;", "Start:", "5: Start: It is missing"],
  ["Say it:", "add one.:", "7: add one.: Another has the same words"],
  ["Say it:", "Stop repeating:", "7: Stop repeating: Every plan has a meaning"],
  ["it is three:", "it is three or more:", '9: it is three or more: A question cannot hold "and" or "or"'],
  ["      Add one", "      Count", "11: Count: Step 1.1 (“Count”) is not refined yet"],
  ["coarse:", "optional: [Shout]\ncoarse:", '10: optional: There is no card "Shout"'],
])("a mistake is reported with its line: %s → %s", async (from, to, message) => {
  await expect(read(FILE.replace(from, to))).rejects.toThrow(`cards.yaml:${message}`);
});
