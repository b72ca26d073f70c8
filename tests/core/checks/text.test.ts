import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withValue } from "../../../src/core/checks/text/phrases.ts";
import { standingPrompt, withoutStandingPrompt } from "../../../src/core/checks/text/standing.ts";
import { Text } from "../../../src/core/checks/text/text.ts";
import { tokenise } from "../../../src/core/checks/text/tokens.ts";

const text = (printed: string) => new Text(tokenise(printed));

describe("a phrase", () => {
  it.each([
    ["too low", "*** TOO   LOW!!! ***"],
    ["too low", "too\nlow"],
    ["too low", "T O O  L O W"],
    ["too low", "\u001b[31mToo-low\u001b[0m"],
    ["too low", "Too lowGuess again:"],
    ["you got it", "You’ve got it 🎉"],
    ["isn't a letter", "That's not a letter."],
    ["isn't a letter", "9 isnt a letter"],
    ["is a vowel", "A's a vowel"],
    ["is a vowel", '"A"’s a vowel'],
    ["isn't a letter", "?’s not a letter"],
    ["isn't a single letter", "'s not a single letter"],
    ["did not guess X", "You didn't guess 'x'."],
    ["1 spin the wheel", "[1]Spin the wheel"],
    ["太大", "你猜的数字太大了，再试一次。"],
    ["大きい", "その数は大きいです"],
    ["มากไป", "ตัวเลขมากไปครับ"],
    ["सही", "आपका उत्तर सही है।"],
    ["too low", "t̶o̶o̶ l̶o̶w̶"],
    ["costs 1200", "It costs $1,200.00."],
    ["2 lives", "2 life"],
    ["3 2 1", "3.2.1"],
  ])("%j is found in %j", (phrase, printed) => expect(text(printed).says(phrase)).toBe(true));

  it.each([
    ["too low", "tattoo lower"],
    ["太大", "你猜的数字太小了"],
    ["दिन", "दान"],
    ["कम", "काम"],
    ["अंक ५", "अंक ६"],
    ["costs 5", "It costs 5.25"],
    ["52", "5²"],
    ["isn't a letter", "isn't a single letter"],
    ["is a vowel", "this a vowel"],
    ["is a vowel", "Is ‘s’ a vowel?"],
    ["is a vowel", "isn't a vowel"],
    ["1 spin the wheel", "11 spin the wheel"],
    ["score is #", "Your score is coming. 5 to go"],
  ])("%j is not found in %j", (phrase, printed) => expect(text(printed).says(phrase)).toBe(false));

  it("is found under any case, spacing and decoration", () => {
    const filler = fc.constantFrom(" ", "  ", "\n", " - ", "... ", "_", " ★ ", "\u00a0", "\t");
    const decorated = fc.tuple(filler, filler, filler, filler, fc.boolean());
    fc.assert(
      fc.property(decorated, ([a, b, c, d, upper]) => {
        const printed = `${a}You${b}got${c}it${d}`;
        return text(upper ? printed.toUpperCase() : printed).says("you got it");
      }),
      { seed: 1 },
    );
  });
});

it.each([
  ["score is #", "Your score is: **5**/7", [5]],
  ["score is #", "score is\n5", [5]],
  ["score is #", "Your score is not 6", []],
  ["score is #", "Your score is not bad: 6", [6]],
  ["# guesses left", "You do not have 3 guesses left", []],
  ["# guesses left", "No 3 guesses left", [3]],
  ["score is #", "score is --5--", [5]],
  ["score is #", "score is -1", [-1]],
  ["score is #", "score is 5.5", [5.5]],
  ["score is #", "Your score's five.", [5]],
  ["number was #", "Your number was too high. The number was 42.", [42]],
  ["number was #", "The number was in fact 42", [42]],
  ["# guesses left", "1 guess left", [1]],
  ["# guesses left", "Not right - 4 guess(es) left", [4]],
  ["balance is #", "Your balance is -$5", [-5]],
  ["balance is #", "Your balance is $-5", [-5]],
  ["balance is #", "Your balance is $5,000.", [5000]],
  ["balance is #", "Your balance is 1,234,567.5", [1234567.5]],
  ["balance is #", "Your balance is .5", [0.5]],
  ["balance is #", "Your balance is...5", [5]],
  ["balance is #", "Your balance is - 5", [5]],
  ["#", "50,25,100 and 1,2,3 and 1.5,2.5", [50, 25, 100, 1, 2, 3, 1.5, 2.5]],
  ["#", "100,101,102,103,104", [100, 101, 102, 103, 104]],
  ["#", "1-100, 1e+21", [1, 100, 1e21]],
  ["# points", "You have 1,200 points", [1200]],
  ["# guesses left", "Not 50,6 guesses left", [6]],
  ["# lives left", "1 life left", [1]],
  ["# boxes left", "1 box left", [1]],
  ["# cookies left", "1 cookie left", [1]],
  ["# gold coins are left", "1 gold coin is left", [1]],
  ["# lives left", "1 line left", []],
  ["total is #", "The total is 3 + 4 = 7", [7]],
  ["total is #", "The total is: (3 coins + 4 coins) = 7 coins", [7]],
  ["total is #", "The total is 3 plus 4, which is 7.", [7]],
  ["total is #", "The total is 3-4=-1", [-1]],
  ["total is #", "The total is 2 * 3 + 1 = 6 + 1 = 7", [7]],
  ["total is #", "The total is 3 + 4 = 34", [34]],
  ["total is #", "The total is 3 + 4", [3]],
  ["total is #", "The total is 7 = 3 + 4", [7]],
  ["total is #", "The total is 7 (3 + 4 = 7)", [7]],
  ["total is #", "The total is 3 + 4\nBags = 2", [3]],
  ["score is #", "Your score is 5/7 = 71%", [5]],
  ["score is #", "Your score is 5 - the number is 42", [5]],
  ["in # tries", "in only 3 tries", [3]],
  ["in # tries", "in 1 try, or in 2 try/tries", [1, 2]],
])("%j in %j has the values %j", (phrase, printed, values) =>
  expect(text(printed).values(phrase)).toEqual(values),
);

it.each([
  ["Your score is 5. Your score is 6.", [5]],
  ["Your score is 6. The best score is 7.", []],
  ["Your score is 6. Your score is 6.", []],
])("in %j, a score of 6 is contradicted by %j", (printed, rivals) =>
  expect(text(printed).rivalValues("score is #", 6)).toEqual(rivals),
);

it("reads back any amount, however it is written", () => {
  const formats = [
    {},
    { useGrouping: false },
    { style: "currency", currency: "USD" },
    { minimumFractionDigits: 2 },
  ];
  const around = fc.constantFrom(["", ""], ["**", "**"], ["(", ")"], ["", ". 3 turns left"], ["", ", or 3"]);
  fc.assert(
    fc.property(
      fc.integer({ min: -1e9, max: 1e9 }),
      fc.constantFrom(...formats),
      around,
      (cents, format, [a, b]) => {
        const printed = `Your balance is ${a}${(cents / 100).toLocaleString("en-US", format)}${b}`;
        expect(text(printed).values("balance is #")).toEqual([cents / 100]);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  ["# is odd", "1 is odd"],
  ["# lives left", "1 life left"],
  ["# boxes", "1 box"],
  ["score is #", "score is 1"],
])("%j is filled in as %j", (phrase, filled) => expect(withValue(phrase, 1)).toBe(filled));

it.each([
  ["too low", "That is to low", '"to" where "too"'],
  ["you got it", "Yuo got it!", '"yuo" where "you"'],
  ["# guesses left", "3 geusses left", '"geusses" where "guesses"'],
  ["too low", "Too high", undefined],
  ["too low", "Too low. Not to low.", undefined],
  ["too low", "Go to. Low", undefined],
  ["3 coins", "1 coin", undefined],
  ["valid", "invalid", undefined],
  ["odd", "old", undefined],
  ["you won", "You win", undefined],
])("a slip in %j, where %j is printed: %s", (phrase, printed, slip) =>
  expect(text(printed).misspelling([phrase], ["you win"])).toBe(
    slip ? `Check the spelling: it has ${slip} is needed.` : "",
  ),
);

it.each([
  ["Your guess: 50", [50], true],
  ["Your guess: 50, 25", [50, 25], false],
  ["Your guesses: 50,100", [50, 100], true],
  ["Your guesses:\n1.50\n2.25", [50, 25], true],
  ["Your guesses: $1,200, $2.50", [1200, 2.5], true],
  ["Your guesses: $1,200, $2.75", [1200, 2.5], false],
])("%j lists %j: %j", (printed, values, lists) =>
  expect(text(printed).lists("your guesses", values)).toBe(lists),
);

describe("a list of 50, 3, 42", () => {
  const lists = (printed: string) => text(printed).lists("your guesses", [50, 3, 42]);

  it.each([
    "Your guesses: [ 50, 3, 42 ]",
    "Your guesses (3 of 7): 50 3 42 (3 in all)",
    "Your guesses:\n1. 50\n2. 3\n3. 42\nScore is 5",
    "Your guesses\nGuess 1 of 7: 50\nGuess 2 of 7: 3\nGuess 3 of 7: 42",
    "Your guesses\n0) 50\n1) 3\n2) 42",
    "Your guesses were 50, 3 and finally 42.",
    "Your guesses:\n50\n3\n42\n3 guesses used",
    "Your guesses: 50 (too high), 3 (too low), 42 (you got it)",
    "You used up all your guesses.\nThe number was 7.\nYour guesses: 50-3-42",
    "Your guesses\nGuess 1 of 7 (1-100): 50\nGuess 2 of 7 (1-100): 3\nGuess 3 of 7 (1-100): 42",
    "Your guesses: 50, 3, and the winner, 42",
    "50, 3, 42 were your guesses",
  ])("is found in %j", (printed) => expect(lists(printed)).toBe(true));

  it.each([
    "Your guesses: 3, 42, 50",
    "Your guesses: 50, 3\nThe number was 42",
    "Your guesses: 50, 3, 42, 0, 0",
    "Your guesses: 0, 50, 3, 42",
    "Your guesses: 50, 101, 3, 42",
    "Your guesses: 50, NaN, 3, 42",
    "Your guesses: 50, 50, 3, 3, 42, 42",
    "Your guesses: 50, 3 and the number was 42",
    "Your guesses: 50342",
    "Your guesses:\n1. 50\n2. 3\n3. 42\n4. 42",
    "Guesses: 50, 3, 42",
  ])("is not found in %j", (printed) => expect(lists(printed)).toBe(false));
});

describe("a standing prompt", () => {
  const replies = (opening: string, ...turns: string[]) => {
    const standing = standingPrompt(tokenise(opening), turns.map(tokenise));
    return turns.map((turn) =>
      new Text(withoutStandingPrompt(tokenise(turn), standing)).words(["low", "high"]),
    );
  };

  it("is no reply, even when it counts or shares a line with one", () => {
    const ask = (nth: string) => `${nth} guess (too low or too high?):`;
    expect(replies(ask("1st"), `Too low ${ask("2nd")}`, `Too high\n${ask("3rd")}`)).toEqual([
      ["low"],
      ["high"],
    ]);
  });

  it("does not swallow a reply that the introduction also holds", () => {
    expect(replies("I say:\nToo high\nToo low\nGuess:", "Too low\nGuess:", "Too high\nGuess:")).toEqual([
      ["low"],
      ["high"],
    ]);
  });
});

describe("a reply among other text", () => {
  it.each([
    ["That isn't too low", false],
    ["Neither too low nor too high", false],
    ["It is not. Too low", true],
    ["No it's not, too low", true],
    ["Not too high but too low", true],
    ["Not quite, too low", true],
    ["Not quite too low", true],
    ["No, too low", true],
    ["No too low", true],
    ["Not right - too low", true],
    ["It is not: too low", true],
    ["That's not it your guess is too low", true],
    ["You did not win because you were too low", true],
    ["Not 50 ⬇ too low", true],
    ["Too low. Go up, but not so far that it is too high.", true],
    ["Too high. Come down, but not so far that it is too low.", false],
    ["Try not to go too low", false],
    ['It is not "too low"', false],
    ["You are no longer too low", false],
    ["I don't think it is too low", false],
  ])("%j affirms too low: %j", (printed, affirms) =>
    expect(text(printed).withoutDenied(["too low", "too high"]).says("too low")).toBe(affirms),
  );

  it.each([
    "0 5 7 | Fermi\n4 0 3 | Pico",
    "403... Pico\n057... Fermi",
    "Pico\n1. 057? Fermi!\n2. 403? Pico!",
    "057\nPico",
  ])("is told from the recap in %j", (printed) => {
    const clues = ["pico", "fermi"];
    expect(text(printed).withoutRecap(["057", "403"], clues).words(clues)).toEqual(["pico"]);
  });

  it("is counted, and found alone only as a whole sentence", () => {
    expect(text("Too low. 5 was too low").count("too low")).toBe(2);
    expect(text("Well. Too low!").saysAlone("too low")).toBe(true);
    expect(text("5 was too low").saysAlone("too low")).toBe(false);
  });

  it("has one wording whatever it counts", () => {
    expect(text("No! 4 guesses left").wording).toBe(text("no, 1 guess left").wording);
    expect(text("4 guesses left").wording).not.toBe(text("4 guesses made").wording);
  });
});
