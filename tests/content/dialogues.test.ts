import { describe, expect, test } from "vitest";
import { packOf, play } from "../support/programs.ts";

/** Plays a reference, and gives what it printed after each answer. */
async function dialogue(id, answers) {
  const { solution, helpers, functionName } = await packOf(id);
  const call = functionName && { name: functionName, args: [] };
  const { entries, ending } = await play(solution.source, { helpers, answers, call });
  const replies = [];
  for (const { kind, text } of entries) {
    if (kind === "answer") replies.push([]);
    if (kind === "print") replies.at(-1)?.push(text);
  }
  return { replies, ending };
}

describe("the reference of wheel/menu-option", () => {
  test("returns a good first answer", async () => {
    expect(await dialogue("wheel/menu-option", ["1"])).toEqual({
      replies: [[]],
      ending: { kind: "finished", returned: "1" },
    });
  });

  test("repeats each answer that it refuses", async () => {
    const refused = ["hello", "a", "-3", "5"];
    expect(await dialogue("wheel/menu-option", [...refused, "2"])).toEqual({
      replies: [...refused.map((answer) => [`"${answer}" isn't a valid option.`]), []],
      ending: { kind: "finished", returned: "2" },
    });
  });
});

describe("the reference of wheel/guess-consonant", () => {
  test.each([
    [
      "charges nothing for refused answers, and is won in 3 tries",
      [
        ["t", "T is not right. You have 4 guesses left."],
        ["T", "You already guessed T."],
        ["t", "You already guessed T."],
        ["a", "A is a vowel."],
        ["hello", `"HELLO" isn't a single letter.`],
        ["xxx", `"XXX" isn't a single letter.`],
        ["9", `"9" isn't a letter.`],
        ["r", "R is not right. You have 3 guesses left."],
        ["x", "You correctly guessed X in 3 tries!"],
      ],
    ],
    [
      "counts down to 0, then names X",
      [
        ["t", "T is not right. You have 4 guesses left."],
        ["r", "R is not right. You have 3 guesses left."],
        ["s", "S is not right. You have 2 guesses left."],
        ["p", "P is not right. You have 1 guess left."],
        ["q", "Q is not right. You have 0 guesses left.", "You did not guess X. Better luck next time!"],
      ],
    ],
  ])("%s", async (_, turns) => {
    const { replies, ending } = await dialogue(
      "wheel/guess-consonant",
      turns.map(([answer]) => answer),
    );
    expect(replies).toEqual(turns.map(([, ...reply]) => reply));
    expect(ending.kind).toBe("finished");
  });
});
