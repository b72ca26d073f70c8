/** The rules of a program that asks until it gets a good answer. Each is judged as if the others held. */
import { eachCase, type RunOptions, type Test, type Tester, type Turn } from "stepwise/checks";

type Expect = (turn: Turn, answer: string, opening: Turn) => void;

export interface Asking {
  options?: RunOptions;
  /** Answers that must be taken. A test of the exercise's own must try each as the first answer. */
  good: readonly string[];
  /** The answers that must be refused, under the name of the test for each kind. */
  bad: Readonly<Record<string, readonly string[]>>;
  /** A sentence that says why an answer should have been refused. */
  why(answer: string): string;
  /** Judges the turn after a good answer, once it is known to be the last. */
  expectTaken: Expect;
  /** Gives the judge of a refusal's words. It may first run the program, to learn what it always says. */
  wordsFor?(t: Tester): Expect;
}

/** Types the answers, and has `expect` judge the turn after each. */
export function typeAnswers(
  t: Tester,
  answers: readonly string[],
  expect: Expect,
  options?: RunOptions,
): void {
  t.play(function* (opening) {
    opening.expectQuestion();
    for (const answer of answers) expect(yield answer, answer, opening);
  }, options);
}

function expectAccepted(turn: Turn, why = ""): void {
  if (turn.asks) turn.should("accept it", "asked another question", why);
}

/** Types one good answer, which must be the last. */
export function takes(
  t: Tester,
  { expectTaken, options }: Pick<Asking, "expectTaken" | "options">,
  answer: string,
): void {
  const expect: Expect = (turn, ...rest) => {
    expectAccepted(turn, "Ask only the questions that the task describes.");
    expectTaken(turn, ...rest);
  };
  typeAnswers(t, [answer], expect, options);
}

const asksAgain =
  ({ why }: Asking): Expect =>
  (turn, answer) =>
    turn.expectQuestion(why(answer));
const everyBad = ({ bad }: Asking): string[] => Object.values(bad).flat();

function holds(t: Tester, asking: Asking, answer: string, expect: Expect): boolean {
  return t.passes(() => typeAnswers(t, [answer], expect, asking.options));
}

/** A test for each kind of bad answer. With `inWords`, it also judges what the refusal says. */
export function refusalTests(asking: Asking, { inWords = false } = {}): Test[] {
  return Object.entries(asking.bad).map(([name, answers]) =>
    eachCase(name, answers, (t, answer) => {
      const expectWords = inWords ? asking.wordsFor?.(t) : undefined;
      const expect: Expect = (...facts) => {
        asksAgain(asking)(...facts);
        expectWords?.(...facts);
      };
      typeAnswers(t, [answer], expect, asking.options);
    }),
  );
}

/** Judges what each refusal says. An answer that is wrongly taken is left to the test of its kind. */
export function wordsTest(name: string, asking: Asking): Test {
  return eachCase(name, everyBad(asking), (t, answer) => {
    const isRefused = (one: string): boolean => holds(t, asking, one, asksAgain(asking));
    const expect = asking.wordsFor?.(t) ?? asksAgain(asking);
    if (holds(t, asking, answer, expect)) return;
    if (isRefused(answer) || !everyBad(asking).some(isRefused))
      typeAnswers(t, [answer], expect, asking.options);
  });
}

/** Whatever the program gets right about a first answer, it must get right about a later one. */
export function againTest(asking: Asking): Test {
  const { good, options, expectTaken } = asking;
  const name = "After a refusal, it treats the next answer like the first, as often as it takes";
  return eachCase(name, good, (t, last) => {
    const isLong = last === good[0];
    const tried = isLong ? everyBad(asking) : Object.values(asking.bad).flatMap((kind) => kind.slice(0, 1));
    const refused = tried.filter((answer) => holds(t, asking, answer, asksAgain(asking)));
    const expectWords = asking.wordsFor?.(t);
    const worded = refused.filter((answer) => expectWords && holds(t, asking, answer, expectWords));
    const isTaken = t.passes(() => takes(t, asking, last));

    const expect: Expect = (turn, answer, opening) => {
      if (answer === last) expectAccepted(turn);
      else turn.expectQuestion(asking.why(answer));
      if (answer === last && isTaken) expectTaken(turn, answer, opening);
      if (worded.includes(answer)) expectWords?.(turn, answer, opening);
    };
    const some = refused.length > 0 ? refused : tried;
    for (const first of isLong ? some.slice(0, 1) : some) typeAnswers(t, [first, last], expect, options);
    if (!isLong) return;
    const many = [...some, ...some.toReversed(), ...Array<string>(120).fill(some[0] ?? "")];
    for (const answers of [some.slice(0, 2), many]) typeAnswers(t, [...answers, last], expect, options);
  });
}
