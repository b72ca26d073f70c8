import type { Surroundings } from "../sandbox/runHost.ts";
import type { Outcome } from "../sandbox/session.ts";
import type { Chance, Data, Entry, Problem } from "../sandbox/types.ts";
import { showCall } from "../sandbox/values.ts";
import { Failure } from "./failure.ts";
import type { FilesOption } from "./givenFiles.ts";
import type { Evidence } from "./report.ts";
import type { Subject } from "./subject.ts";
import { hasReadMuch, readTokens, skimmed, withAllowance } from "./text/reading.ts";
import { type StandingPrompt, standingPrompt, withoutStandingPrompt } from "./text/standing.ts";
import type { Token } from "./text/tokens.ts";
import { Turn } from "./turn.ts";
import { argumentText } from "./values/naming.ts";
import { onLine } from "./wording.ts";

/** A generator that plays part of a conversation. `const turn = yield "5"` types 5, and gives what the program then shows. */
export type Moves<Result = void> = Generator<string, Result, Turn>;
/** A scripted person at the keyboard. `opening` is all that the program shows up to its first question. */
export type Player<Result = void> = (opening: Turn) => Moves<Result>;

export interface RunOptions extends FilesOption {
  /** The arguments to call the function with. A whole program takes none. */
  args?: readonly Data[];
  /** Decides what `Math.random` gives. The default is `{ seed: 1 }`. */
  chance?: Chance;
  /** Names of functions to watch, for `turn.calls` and `turn.expectCall`. */
  watch?: readonly string[];
  /** @internal A function's own `throw` ends its turn, and does not fail the test. */
  mayThrow?: boolean;
  /** @internal */
  watchesParts?: boolean;
  /** @internal By default, a class's steps stop at a throw that would fail the test. */
  goesOn?: Surroundings["goesOn"];
}

/** A failure shows only the end of a long conversation. */
const MOST_ENTRIES_SHOWN = 80;
const MOST_ENTRIES_PER_TURN = 20;

function tokensOf(entries: readonly Entry[], subject: Subject): Token[] {
  const whole = entries.map((entry) => entry.text).join("\n");
  const text = hasReadMuch() ? skimmed(whole) : whole;
  subject.wasSkimmed ||= text !== whole;
  return readTokens(text);
}

/** The conversation so far, with any flood of output at its end cut short. */
function excerpt(entries: readonly Entry[], turnStart: number, stopped: boolean): Entry[] {
  return entries.slice(0, stopped ? turnStart + MOST_ENTRIES_PER_TURN : undefined).slice(-MOST_ENTRIES_SHOWN);
}

/** Runs the program against a player, who answers from inside each `prompt`. */
export function converse<Result>(
  subject: Subject,
  player: Player<Result>,
  {
    args = [],
    chance = { seed: 1 },
    watch,
    files,
    mayThrow,
    watchesParts,
    goesOn = ({ threw }) => mayThrow || !threw,
  }: RunOptions,
  knownPrompt?: StandingPrompt,
): Result {
  let call = subject.functionName ? { name: subject.functionName, args } : undefined;
  const answers: string[] = [];
  let opening: Token[] | undefined;
  let before: string | undefined;
  let turnStart = 0;
  let callsSeen = 0;
  let moves: Moves<Result> | undefined;
  let step: IteratorResult<string, Result> | undefined;
  let thrown: { error: unknown } | undefined;

  function makeTurn(all: readonly Entry[], calls: readonly string[], end?: Outcome, problem?: Problem): Turn {
    const [start, length, given] = [turnStart, all.length, answers.length];
    const entries = all.slice(start);
    const tokens = problem ? [] : tokensOf(entries, subject);
    const first = end ? undefined : opening;
    opening ??= tokens;
    const evidence = (): Evidence => ({
      tried: call && showCall(call, argumentText),
      dialogue: length > 0 ? excerpt(all.slice(0, length), start, problem !== undefined) : undefined,
      replay: { call, chance, answers: answers.slice(0, given), fuel: subject.fuelPerTurn, files },
    });
    const reply = (): readonly Token[] =>
      first ? withoutStandingPrompt(tokens, knownPrompt ?? standingPrompt(first, [tokens])) : tokens;
    const turn = new Turn({
      tokens,
      reply,
      entries,
      before,
      answer: answers.at(-1),
      asks: !end,
      call,
      evidence,
      end: end && { ...end, problem: end.ending.kind === "stopped" ? end.ending.problem : undefined },
      calls: calls.slice(callsSeen),
    });
    [before, turnStart, callsSeen] = [turn.shown, length + 1, calls.length];
    if (problem) throw stoppedFailure(turn, problem, evidence());
    return turn;
  }

  function advance(turn: Turn): IteratorResult<string, Result> {
    moves ??= player(turn);
    return moves.next(turn);
  }

  function answer(entries: readonly Entry[], calls: readonly string[]): string | undefined {
    try {
      step = advance(makeTurn(entries, calls));
    } catch (error) {
      // An error must not unwind through the sandbox, so it is thrown once the run has stopped.
      thrown = { error };
    }
    if (thrown || !step || step.done) return undefined;
    answers.push(step.value);
    return step.value;
  }

  const outcome = subject.run(args, { chance, watch, answer, files, watchesParts, goesOn });
  if (thrown) throw thrown.error;
  if (step?.done) return step.value;
  // The steps that were never begun have no part in what went wrong.
  if (call && outcome.steps) call = { ...call, args: args.slice(0, outcome.steps.length) };
  const { ending, threw } = outcome;
  const problem = ending.kind === "stopped" && !(threw && mayThrow) ? ending.problem : undefined;
  const last = makeTurn(outcome.entries, outcome.calls, outcome, problem);
  const result = advance(last);
  // The player has another answer, and there is no question left to take it.
  if (!result.done) last.expectQuestion();
  return result.value as Result;
}

/** The failure of a program that crashed or met a limit. `turn` is what it had shown since the last answer. */
export class Stopped extends Failure {
  readonly turn: Turn;

  constructor(turn: Turn, ...failure: ConstructorParameters<typeof Failure>) {
    super(...failure);
    this.turn = turn;
  }
}

function stoppedFailure(turn: Turn, problem: Problem, evidence: Evidence): Stopped {
  const crashed = problem.kind === "error" || problem.kind === "missing";
  const message = `${turn.subject} ${problem.kind === "missing" ? "could not be tried" : crashed ? "stopped with an error" : "had to be stopped"}. ${onLine(problem)}`;
  const symptom = `${turn.subject} ${problem.kind === "error" ? (problem.original ?? problem.message) : problem.kind}`;
  return new Stopped(
    turn,
    message,
    { ...evidence, line: problem.line, problem },
    { final: !crashed, symptom },
  );
}

/** What the program shows before every question, found by typing answers that get different replies. */
export function findStandingPrompt(
  subject: Subject,
  answers: readonly string[],
  args: readonly Data[],
): StandingPrompt {
  const turns: Token[][] = [];
  let opening: Token[] = [];
  for (const seed of [1, 2, 3]) {
    let start = 0;
    let given = 0;
    const answer = (entries: readonly Entry[]): string | undefined => {
      const tokens = tokensOf(entries.slice(start), subject);
      if (given === 0) opening = tokens;
      turns.push(tokens);
      start = entries.length + 1;
      return answers[given++];
    };
    // A crash is left for the tests to report.
    if (subject.run(args, { chance: { seed }, answer }).ending.kind === "stopped") break;
  }
  try {
    return withAllowance(() => standingPrompt(opening, turns));
  } catch (error) {
    // So is a flood of text.
    if (error instanceof Failure) return [];
    throw error;
  }
}

/** The player who types exactly these answers, and then expects the end. It adds each turn to `seen`. */
export function* typeAll(opening: Turn, answers: readonly string[], seen: Turn[] = []): Moves<Turn> {
  let turn = opening;
  seen.push(turn);
  for (const answer of answers) {
    turn = yield answer;
    seen.push(turn);
  }
  if (turn.asks && answers.length === 0) turn.should("ask nothing", "called prompt");
  turn.expectEnd("Ask only the questions that the task describes.");
  return turn;
}
