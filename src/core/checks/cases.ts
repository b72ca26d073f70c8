/** Turns cases, which are data, into checks. */

import { listed } from "../base/words.ts";
import { show, showCall } from "../sandbox/values.ts";
import type { Checks, Test } from "./api.ts";
import { answersOf, type Case, type CaseChecks, checksResult, checksText, turnsOf } from "./cases/case.ts";
import { readArguments, readLiteral } from "./cases/literal.ts";
import { expectTurn, type Play, type Rival, rivalsIn } from "./cases/turns.ts";
import { flawIn } from "./compare.ts";
import { Failure } from "./failure.ts";
import type { RecordedRun } from "./record.ts";
import type { Tester } from "./tester.ts";
import { READING, TOO_MUCH_TO_READ, withAllowance } from "./text/reading.ts";
import { tokenise } from "./text/tokens.ts";
import { scaleOf } from "./values/rounding.ts";
import { leftOverState } from "./wording.ts";

type Rules = Omit<CaseChecks, "cases">;

const NOTHING_PUBLIC: Test = {
  name: "Every case is private",
  run: (t) =>
    t.fail(
      "Your teacher keeps every case of this exercise private, so Check cannot tell whether your code is right. Try it with Run, then hand it in.",
    ),
};

function play(t: Tester, one: Case): Play {
  const record = (): RecordedRun =>
    t.record(answersOf(one), { args: readArguments(one.args), mayThrow: one.throws });
  const run = withAllowance(record, READING.stepsForACase);
  const words = run.turns.reduce((sum, { shown }) => sum + tokenise(shown).length, 0);
  const kept = words > READING.wordsInACase ? { turns: [], stop: new Failure(TOO_MUCH_TO_READ) } : run;
  return { case: one, wanted: turnsOf(one), ...kept };
}

function expectResult({ case: one, turns }: Play, keepsArguments: boolean): void {
  const last = turns.at(-1);
  if (!last) return;
  const given = readArguments(one.args);
  const results = one.returns === undefined ? [] : [readLiteral(one.returns)];
  const args = readArguments(one.argsAfter ?? one.args);
  const due = {
    given,
    args,
    results,
    value: results[0],
    threw: one.throws || undefined,
    scale: scaleOf(given),
  };
  flawIn(due, last.end, { keepsArguments })?.(last);
}

function failureOf(played: Play, rivals: readonly Rival[], rules: Rules): Failure | undefined {
  try {
    withAllowance(() => {
      for (const index of played.turns.keys()) expectTurn(played, index, rivals, rules);
    }, READING.stepsForACase);
    if (!played.stop) expectResult(played, rules.keepsArguments ?? false);
    return played.stop;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

function leftOver({ message, evidence }: Failure, functionName: string): Failure {
  return new Failure(
    `${message} ${leftOverState(functionName)}`,
    { ...evidence, replay: undefined },
    { isNear: true },
  );
}

/** A program that prints the same in every case is right only by luck, like a function that returns a constant. */
function printsOneThing(plays: readonly Play[]): boolean {
  const isAllText = plays.every((one) => !checksResult(one.case));
  return (
    isAllText && new Set(plays.map(({ turns }) => turns.map(({ shown }) => shown).join("\n"))).size === 1
  );
}

/**
 * A group's cases are all played before any is judged, as a reply in one may be a wrong reply in another. The
 * private group comes second, so that nothing of it bears on a public case, or shows in its message.
 */
function judgeAll(t: Tester, { cases, ...chosen }: CaseChecks, functionName: string): Map<Case, Failure> {
  const failures = new Map<Case, Failure>();
  const plays: Play[] = [];
  for (const group of [cases.filter((one) => !one.private), cases.filter((one) => one.private)]) {
    const fresh = group.map((one) => {
      t.startAfresh();
      return play(t, one);
    });
    plays.push(...fresh);
    const rivals = rivalsIn(plays);
    // If any case changes its arguments, the rest must keep theirs: a sort in place leaves a sorted array alone.
    const keepsArguments = chosen.keepsArguments || plays.some((one) => one.case.argsAfter !== undefined);
    const rules = { ...chosen, keepsArguments };
    for (const played of fresh) {
      const failure = failureOf(played, rivals, rules);
      const again = !failure && functionName && failureOf(play(t, played.case), rivals, rules);
      const found = again ? leftOver(again, functionName) : failure;
      if (found) failures.set(played.case, found);
    }
    if (failures.size === 0 || !printsOneThing(plays)) continue;
    const message = `${functionName || "The program"} always prints the same thing. That happens to suit this test, so it will count once the ${functionName ? "function" : "program"} does its job.`;
    for (const one of group)
      if (!failures.has(one)) failures.set(one, new Failure(message, { byLuck: true }));
  }
  return failures;
}

/** What a case is called: its own name, or else what is done in it. */
function nameOfCase(one: Case, functionName?: string): string {
  if (one.name) return one.name;
  const answers = answersOf(one).map(show);
  const typing =
    answers.length > 0 && `typing ${listed(answers.length > 5 ? [...answers.slice(0, 4), "more"] : answers)}`;
  const call = functionName && showCall({ name: functionName, args: readArguments(one.args) });
  if (call) return typing ? `${call}, ${typing}` : call;
  return typing ? typing.replace("typing", "Typing") : "Running the program";
}

/** One test for each case, the public ones first. */
export function checksOfCases(data: CaseChecks, functionName = ""): Checks {
  const judged = new WeakMap<Tester, Map<Case, Failure>>();
  const testOf = (one: Case): Test => ({
    name: nameOfCase(one, functionName),
    ...(one.private && { private: true }),
    run(t): string | undefined {
      const failures = judged.get(t) ?? judgeAll(t, data, functionName);
      judged.set(t, failures);
      t.tryEach([one], () => {
        if (failures.has(one)) throw failures.get(one);
      });
      const result = one.throws ? "throws an error" : one.returns && show(readLiteral(one.returns));
      return result && `${nameOfCase({ ...one, name: undefined }, functionName)} → ${result}`;
    },
  });
  const tests = data.cases
    .toSorted((a, b) => Number(a.private ?? false) - Number(b.private ?? false))
    .map(testOf);
  return { tests: tests.length > 0 ? tests : [NOTHING_PUBLIC], readsPrinting: data.cases.some(checksText) };
}
