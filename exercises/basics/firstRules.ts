/** The rules of a short program that takes a few answers, or draws a number, and then says one thing. */
import { type Chance, eachCase, range, type Test, type Tester, type Turn, test } from "stepwise/checks";
import { type Answers, enter } from "./answers.ts";
import { affirms, expectOnly } from "./replies.ts";

const quoted = (phrases: readonly string[], link: string): string =>
  phrases.map((phrase) => `"${phrase}"`).join(` ${link} `);

/** The turn gives this reply, does not deny it, and gives no other. */
export function expectReply(turn: Turn, reply: string, replies: readonly string[]): void {
  expectOnly(turn, reply, replies);
  if (!affirms(turn, reply)) turn.should(`say "${reply}"`);
}

/** Gives a maker of tests, each for the answers that one of the replies is due to. */
export function replyTests(
  replies: readonly string[],
): (name: string, reply: string, runs: readonly Answers[]) => Test {
  return (name, reply, runs) =>
    eachCase(name, runs, (t, answers) => expectReply(enter(t, answers), reply, replies));
}

/** The program takes the answers and gives some reply, whether or not it is the right one. */
export function anyReplyTest(replies: readonly string[], runs: readonly Answers[]): Test {
  return eachCase("It asks what the task says, and then gives a reply", runs, (t, answers) => {
    const turn = enter(t, answers);
    if (!replies.some((reply) => turn.says(reply))) turn.should(`say ${quoted(replies, "or")}`);
  });
}

/** The program takes the answers and prints the key words, whatever numbers go with them. */
export function keyWordsTest(phrases: readonly string[], answers: Answers): Test {
  return eachCase(`It takes the answers, and then prints ${quoted(phrases, "and")}`, phrases, (t, phrase) =>
    enter(t, answers).expect(phrase),
  );
}

/** The number for the phrase's `#` is what `due` makes of the answers. */
export function valueTest(
  name: string,
  phrase: string,
  runs: readonly Answers[],
  due: (...answers: number[]) => number,
): Test {
  return eachCase(name, runs, (t, answers) =>
    enter(t, answers).expectOneValue(phrase, due(...answers.map(Number))),
  );
}

/** The number that the turn gives for the phrase's `#`. */
export function numberIn(turn: Turn, phrase: string): number {
  return turn.values(phrase)[0] ?? turn.should(`say "${phrase.replace("#", "…")}" with a number`);
}

/** Fails unless the outcomes are equally likely. One that never or wrongly comes up is left to another test. */
export function expectEvenLuck(t: Tester, draw: (chance: Chance) => string | number, rule: string): void {
  const seen = new Set(t.chances(200).map((chance) => String(draw(chance))));
  if (seen.size === 1) t.fail(`It was ${[...seen].join()} every time. ${rule}`);
  if (seen.size > 50) t.fail(`${seen.size} different results came up in 200 runs. ${rule}`);
  t.expectEven([...seen], (chance) => String(draw(chance)), { rule, tries: 3000 });
}

/** The rules of a program that asks nothing, and prints a random whole number for the phrase's `#`. */
export function luckTests(phrase: string, min: number, max: number): Test[] {
  const rule = `Each whole number from ${min} to ${max} should be as likely as the others.`;
  const draw = (t: Tester, chance: Chance): number => numberIn(t.run({ chance }), phrase);
  const always = (name: string, holds: (value: number) => boolean): Test =>
    test(name, (t) => {
      for (const chance of t.chances(200)) {
        const turn = t.run({ chance });
        if (!holds(numberIn(turn, phrase))) turn.expectNumber(phrase, min, max);
        if (!holds(numberIn(turn, phrase))) turn.should("give only one number");
      }
    });
  return [
    always("It prints a whole number", Number.isInteger),
    always(`The number is never below ${min} or above ${max}`, (value) => value >= min && value < max + 1),
    test(`Every number from ${min} to ${max} can come up`, (t) =>
      t.expectAll(range(min, max), (chance) => [Math.floor(draw(t, chance))], { rule, mostTries: 500 })),
    test("Each number is as likely as the others", (t) =>
      expectEvenLuck(t, (chance) => Math.floor(draw(t, chance)), rule)),
  ];
}
