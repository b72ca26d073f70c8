/** The rules that getAConsonant and getAVowel share. */
import { eachCase, type Test, type Tester, type Turn } from "stepwise/checks";
import { type Asking, againTest, refusalTests, takes } from "../asking.ts";
import { expectOthersKept, expectSet, withUsed } from "./flags.ts";
import { flagsFor } from "./letters.ts";
import { complaintsIn, reasonReader } from "./reasons.ts";

interface Rules {
  noun: string;
  /** The letters that may be chosen, and those that are used when a bad answer is typed. */
  letters: readonly string[];
  used: string;
  /** In the task's order: each reason, what it is for, and the answers that get it. */
  refusals: readonly (readonly [reason: string, kind: string, answers: readonly [string, ...string[]]])[];
}

export const bothCases = (letters: Iterable<string>): string[] =>
  [...letters].flatMap((letter) => [letter.toLowerCase(), letter]);

export function letterTests({ noun, letters, used, refusals }: Rules): Test[] {
  const reasons = Object.fromEntries(refusals.map(([reason, , [answer]]) => [reason, answer]));
  const reasonFor = (answer: string): string =>
    refusals.find(([, , answers]) => answers.includes(answer))?.[0] ?? "";
  const args = [flagsFor(used)];
  const readers = new WeakMap<Tester, ReturnType<typeof reasonReader>>();

  function expectReturned(turn: Turn, answer: string): void {
    turn.expectReturn(answer.toUpperCase());
    if (complaintsIn(turn, reasons).length > 0) turn.should("accept it with no refusal");
  }
  function expectMarked(turn: Turn, answer: string, before: string): void {
    for (const expect of [expectSet, expectOthersKept]) expect(turn, before, answer.toUpperCase());
  }

  const asking: Asking = {
    options: { args },
    good: bothCases(letters.filter((letter) => !used.includes(letter)).slice(0, 2)),
    bad: Object.fromEntries(refusals.map(([reason, kind, answers]) => [`${kind} gets "${reason}"`, answers])),
    why: (answer) => `${withUsed(used)}, that answer is refused with "${reasonFor(answer)}".`,
    expectTaken(turn, answer) {
      expectReturned(turn, answer);
      expectMarked(turn, answer, used);
    },
    wordsFor(t) {
      const read = readers.get(t) ?? reasonReader(t, reasons, args);
      readers.set(t, read);
      return (turn, answer) => read(turn, reasonFor(answer));
    },
  };

  const choices = ["", used].flatMap((before) =>
    bothCases(letters.filter((letter) => !before.includes(letter))).map((answer) => ({ before, answer })),
  );
  const accepts = (name: string, expect: typeof expectMarked): Test =>
    eachCase(
      name,
      choices,
      (t, { before, answer }) =>
        takes(
          t,
          { options: { args: [flagsFor(before)] }, expectTaken: (turn) => expect(turn, answer, before) },
          answer,
        ),
      { weight: 1.5 },
    );
  return [
    accepts(`An unused ${noun} is accepted, and returned in upper case`, expectReturned),
    accepts(`An unused ${noun} is marked as used, and no other letter is`, expectMarked),
    ...refusalTests(asking, { inWords: true }),
    againTest(asking),
  ];
}
