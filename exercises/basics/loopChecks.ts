/** Tests for the whole programs of the lessons on changing variables and loops. */
import { eachCase, type Test, type Tester, type Text, type Turn, test, withValue } from "stepwise/checks";
import { type Asking, againTest, refusalTests, takes, wordsTest } from "../asking.ts";
import { type Answers, enter } from "./answers.ts";
import { affirms, expectOnly, expectRefusal } from "./replies.ts";

export type Numbers = readonly number[];
/** The cases that each rule decides, under the name of its test. */
type Rules<Case> = Readonly<Record<string, readonly Case[]>>;

export const sumOf = (numbers: Numbers): number => numbers.reduce((sum, number) => sum + number, 0);

const wordsOf = (phrase: string): string => phrase.replace("#", "").trim();

/** The last number that is given with the phrase. Earlier ones may be results so far. */
function lastValue(turn: Turn, phrase: string): number {
  return turn.values(phrase).at(-1) ?? turn.should(`say "${wordsOf(phrase)}" with a number`);
}

export function expectLast(turn: Turn, phrase: string, due: number): void {
  turn.expectValue(phrase, due);
  const said = lastValue(turn, phrase);
  if (Math.abs(said - due) > 1e-9)
    turn.should(`finish with "${withValue(phrase, due)}"`, `went on to say "${withValue(phrase, said)}"`);
}

/** The program's number must be on the right side of a limit. It tells a change that is nearly right from none at all. */
export function expectBeyond(turn: Turn, phrase: string, side: "more" | "less", limit: number): void {
  const said = lastValue(turn, phrase);
  if (side === "more" ? said <= limit : said >= limit)
    turn.should(`say "${wordsOf(phrase)}" with ${side} than ${limit}`, `said "${withValue(phrase, said)}"`);
}

interface Result<Case> {
  /** The name of the test that the program takes every answer, and then ends. */
  asks: string;
  phrase: string;
  answers(one: Case): Answers;
  due(one: Case): number;
  rules: Rules<Case>;
}

/** A program that reads its answers, and ends by giving one number. */
export function resultTests<Case>({ asks, phrase, answers, due, rules }: Result<Case>): Test[] {
  const usual = Object.values(rules)[0] ?? [];
  const words = wordsOf(phrase);
  return [
    eachCase(asks, Object.values(rules).flat(), (t, one) => enter(t, answers(one))),
    eachCase(`At the end, it says "${words}"`, usual, (t, one) => enter(t, answers(one)).expect(words)),
    ...Object.entries(rules).map(([name, cases]) =>
      eachCase(name, cases, (t, one) => expectLast(enter(t, answers(one)), phrase, due(one))),
    ),
  ];
}

interface Stage {
  name: string;
  phrase: string;
  change(before: number): number;
}

/** A program that reads a number and prints it after each change. A change is judged from the number printed before it. */
export function stageTests(starts: Numbers, stages: readonly Stage[]): Test[] {
  return [
    eachCase("It asks once, and then ends", starts, (t, start) => enter(t, [start])),
    ...stages.map(({ name, phrase, change }, index) =>
      eachCase(name, starts, (t, start) => {
        const turn = enter(t, [start]);
        const before = stages
          .slice(0, index)
          .reduce((value, stage) => turn.values(stage.phrase).at(-1) ?? stage.change(value), start);
        expectLast(turn, phrase, change(before));
      }),
    ),
  ];
}

/** The closing words follow the last of the repeated lines, and stand between none of them. */
function expectClosing(turn: Turn, closing: string, isRepeated: (sentence: Text) => boolean): void {
  turn.expect(closing);
  const sentences = turn.sentences();
  const [first, last] = [sentences.findIndex(isRepeated), sentences.findLastIndex(isRepeated)];
  const says = (some: Text[]): boolean => some.some((sentence) => sentence.says(closing));
  if (first >= 0 && (says(sentences.slice(first, last)) || !says(sentences.slice(last))))
    turn.should(`say "${closing}" only at the end`, "said it sooner");
}

interface Series<Case> {
  phrase: string;
  due(one: Case): Numbers;
  next(value: number, one: Case): number;
  cases: readonly Case[];
  /** The names of the tests of the first number, of each next one, and of the last. */
  names: readonly [first: string, next: string, last: string];
  /** Cases in which the loop must print nothing. */
  empty?: Rules<Case>;
  closing?: string;
}

const MOST_SHOWN = 12;
const listOf = (numbers: Numbers): string =>
  numbers.slice(0, MOST_SHOWN).join(", ") + (numbers.length > MOST_SHOWN ? " and more" : "");

/** Fails unless the numbers that are given with the phrase keep the rule. The message shows all that are due. */
export function expectSeries(
  turn: Turn,
  phrase: string,
  due: Numbers,
  holds: (said: Numbers) => boolean,
): void {
  const said = turn.values(phrase);
  const wanted = `say "${wordsOf(phrase)}" with ${due.length > 0 ? listOf(due) : "no number at all"}`;
  if (said.length === 0 && due.length > 0) turn.should(wanted);
  if (!holds(said)) turn.should(wanted, `said it with ${listOf(said)}`);
}

/** A program that reads its answers, and then prints a number on each pass of a loop. */
export function seriesTests<Case extends Numbers>(series: Series<Case>): Test[] {
  const { phrase, due, next, cases, names, empty = {}, closing } = series;
  const rule = (name: string, some: readonly Case[], holds: (said: Numbers, one: Case) => boolean): Test =>
    eachCase(name, some, (t, one) =>
      expectSeries(enter(t, one), phrase, due(one), (said) => holds(said, one)),
    );
  const tests = [
    rule(names[0], cases, (said, one) => said[0] === due(one)[0]),
    rule(names[1], cases, (said, one) => said.slice(0, -1).every((n, at) => next(n, one) === said[at + 1])),
    rule(names[2], cases, (said, one) => said.at(-1) === due(one).at(-1)),
    ...Object.entries(empty).map(([name, some]) => rule(name, some, (said) => said.length === 0)),
  ];
  if (closing === undefined) return tests;
  const closes = eachCase(
    `It says "${closing}" at the end`,
    [...cases, ...Object.values(empty).flat()],
    (t, one) => expectClosing(enter(t, one), closing, (sentence) => sentence.values(phrase).length > 0),
  );
  return [...tests, closes];
}

const timesOf = (count: number): string => (count === 1 ? "1 time" : `${count} times`);

/** A program that reads a number, says a word that many times, and then says its closing words. */
export function timesTests(word: string, closing: string): Test[] {
  const usual = [3, 1, 2, 12];
  function says(t: Tester, times: number): void {
    const turn = enter(t, [times]);
    const said = turn.count(word);
    if (said !== times) turn.should(`say "${word}" ${timesOf(times)}`, `said it ${timesOf(said)}`);
  }
  return [
    eachCase("It asks once, and then ends", usual, (t, times) => enter(t, [times])),
    eachCase(`It says "${word}" as many times as the player asks`, usual, says, { weight: 2 }),
    test(`For 0, it never says "${word}"`, (t) => says(t, 0)),
    eachCase(`It says "${closing}" at the end`, [...usual, 0], (t, times) =>
      expectClosing(enter(t, [times]), closing, (sentence) => sentence.says(word)),
    ),
  ];
}

interface Waiting {
  /** Answers that end the loop, and answers that get another pass, each with a description of them. */
  stops: readonly [what: string, answers: readonly string[]];
  goesOn: readonly [what: string, answers: readonly string[]];
  /** What is said on each pass, and what is said after the loop. */
  inside: string;
  closing: string;
}

/** A program that asks the same question until an answer ends its loop. */
export function waitingTests({ stops, goesOn, inside, closing }: Waiting): Test[] {
  const asking: Asking = {
    good: stops[1],
    bad: { [`After ${goesOn[0]}, it asks again`]: goesOn[1] },
    why: () => `It should end only after ${stops[0]}.`,
    expectTaken: (turn) => expectOnly(turn, closing, [inside]),
    wordsFor: () => (turn, _answer, opening) => {
      expectRefusal(opening, turn, inside);
      if (affirms(turn, closing)) turn.should(`say "${closing}" only at the end`, "said it sooner");
    },
  };
  return [
    eachCase(`After ${stops[0]}, it says "${closing}" and ends`, stops[1], (t, one) => takes(t, asking, one)),
    ...refusalTests(asking),
    wordsTest(`After ${goesOn[0]}, it says "${inside}"`, asking),
    { ...againTest(asking), name: "It repeats as many times as the player wants" },
  ];
}
