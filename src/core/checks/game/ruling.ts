/** Which of a model's branches a turn fits, and which rules it breaks if it fits none. */
import { defined } from "../../base/defined.ts";
import { Failure } from "../failure.ts";
import { type Claim, isReply, keyOf, type TurnJudge } from "./claims.ts";
import { type Branch, knownDraws, type Position, valueOf } from "./position.ts";
import type { ReplyReader, Scene } from "./replies.ts";

/** A rule that was broken. */
export interface Slip {
  rule: string;
  failure: Failure;
  /** How many moves led to it. */
  moves: number;
  /** Whether later turns may be wrong because of it, as they are after a wrong total. */
  spoils?: boolean;
  /** Whether it would be a slip whatever the secret is. */
  isSure?: boolean;
}

export interface Ruling {
  branches: readonly Branch[];
  slips: Omit<Slip, "moves">[];
  held: string[];
  excuses: string[][];
  /** Whether the model still knows where the program stands. */
  isInStep: boolean;
}

/** How a turn falls short of one branch. */
interface Fit {
  branch: Branch;
  isInStep: boolean;
  broken: Claim[];
  rules: string[];
}

const ONLY_THE_TASKS_QUESTIONS = "The check answers only the questions that the task names, so ask no others.";

/** The failure that a turn's method throws. */
export function failureOf(fail: () => unknown): Failure {
  try {
    fail();
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
  throw new Error("A game's turn was to fail, and did not.");
}

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

function fitOf(branch: Branch, asks: boolean | undefined, judge: TurnJudge): Fit {
  const { flow } = branch.position;
  const isInStep = asks === (flow.kind === "ask");
  // A program that ends too soon, or goes on, has not got to the rest of the turn. Only its reply can be judged.
  const judged = isInStep ? branch.claims : branch.claims.slice(0, 1).filter(isReply);
  const broken = judged.filter((claim) => !judge.holds(claim));
  const rules = [...new Set([...broken.map(({ rule }) => rule), ...(isInStep ? [] : [flow.rule])])];
  return { branch, isInStep, broken, rules };
}

function heldBy({ branch, isInStep, broken }: Fit): string[] {
  const claims = isInStep ? branch.claims : branch.claims.slice(0, 1).filter(isReply);
  const rules = claims.flatMap((claim) => (broken.includes(claim) ? [] : claim.rule));
  return isInStep ? [...rules, branch.position.flow.rule] : rules;
}

/** `excused` is set while the secret is looked for. `stopped` is the crash or limit that ended the turn. */
export function ruleOn(
  scene: Scene,
  judge: TurnJudge,
  branches: readonly Branch[],
  { excused, stopped }: { excused?: ReadonlySet<string>; stopped?: Failure },
): Ruling {
  const asks = stopped ? undefined : scene.turn.asks;
  const isOverlooked = (rule: string): boolean => excused?.has(rule) ?? false;
  const fitting = branches.filter(
    ({ claims, position }) =>
      asks === (position.flow.kind === "ask") &&
      claims.every((claim) => isOverlooked(claim.rule) || judge.holds(claim)),
  );
  const [first] = fitting;
  if (first) {
    const held = heldBy({ branch: first, isInStep: true, broken: [], rules: [] });
    return { branches: fitting, slips: [], held, excuses: [], isInStep: true };
  }

  const fits = branches.map((branch) => fitOf(branch, asks, judge));
  // With its reply and its ending both overlooked, or with nothing right in a first turn, anything would fit.
  const plausible = fits.filter(({ branch, isInStep, broken }) =>
    isInStep ? asks || scene.answers.length > 1 || broken.length < branch.claims.length : broken.length === 0,
  );
  const overlooked = plausible.flatMap(({ branch, rules }) => (rules.every(isOverlooked) ? branch : []));
  if (overlooked.length > 0) return { branches: overlooked, slips: [], held: [], excuses: [], isInStep: false };

  // A wrong reply says more about a branch than a wrong total does.
  const cost = ({ rules, broken }: Fit): number => rules.length + 2 * broken.filter(isReply).length;
  const least = fits.reduce((lowest, fit) => Math.min(lowest, cost(fit)), Infinity);
  const best = fits.filter((fit) => cost(fit) === least);
  const fit = defined(best[0], "the nearest branch");
  const isClear = best.every(({ broken }) => broken.map(keyOf).join() === fit.broken.map(keyOf).join());
  const excuses = new Map(plausible.map(({ rules }) => [rules.join(), rules]));
  return {
    branches: best.map(({ branch }) => branch),
    slips: stopped
      ? [{ rule: defined(fit.rules[0], "a broken rule"), failure: stopped, isSure: true }]
      : isClear
        ? slipsOf(fit, best, scene, judge)
        : [slipOfAny(fit, fits, scene, judge)],
    held: isClear ? heldBy(fit) : [],
    excuses: [...excuses.values()].sort((a, b) => a.length - b.length),
    isInStep: fit.isInStep && isClear,
  };
}

function slipsOf(fit: Fit, best: readonly Fit[], scene: Scene, judge: TurnJudge): Ruling["slips"] {
  const { flow } = fit.branch.position;
  if (fit.broken.length === 0) {
    const expect = flow.kind === "ask" ? scene.turn.expectQuestion : scene.turn.expectEnd;
    return [{ rule: flow.rule, failure: failureOf(() => expect.call(scene.turn, flow.why)), isSure: true }];
  }
  const [secret] = knownDraws(best.map(({ branch }) => branch.position));
  const isSettled = secret?.options && !fit.branch.restarts;
  return fit.broken.map((claim) => {
    const why = sentences(
      claim.why,
      isSettled && isReply(claim) && `The secret was ${valueOf(secret)}.`,
      asksFirst(claim, scene, judge),
    );
    const failure = failureOf(() => judge.fail(claim, why));
    const spoils = ["value", "list", "board"].includes(claim.kind);
    return { rule: claim.rule, failure, spoils, isSure: judge.isSilent(claim) || scene.answers.length === 0 };
  });
}

/** For a turn that several branches are as near to, such as one with no reply before the secret is known. */
function slipOfAny(fit: Fit, fits: readonly Fit[], scene: Scene, judge: TurnJudge): Omit<Slip, "moves"> {
  const claim = defined(fit.broken[0] ?? fits.flatMap(({ broken }) => broken)[0], "a broken claim");
  const options = fits.flatMap(({ broken }) => broken.slice(0, 1));
  const failure = failureOf(() => judge.failAny(options, sentences(asksFirst(claim, scene, judge))));
  return { rule: claim.rule, failure, isSure: judge.isSilent(claim) || scene.answers.length === 0 };
}

/** A first answer that gets no reply may have gone to a question such as "What is your name?". */
function asksFirst(claim: Claim, { turn, previous, answers }: Scene, judge: TurnJudge): string | false {
  const isNewQuestion = turn.asks && !turn.isEmpty && turn.wording !== previous?.wording;
  return answers.length === 1 && isNewQuestion && judge.isSilent(claim) && ONLY_THE_TASKS_QUESTIONS;
}

/** What is wrong with the turn after an answer that must be asked again, if anything is. */
export function refusalSlip(
  { turn, previous }: Scene,
  { flow }: Position,
  reader: ReplyReader,
  stopped?: Failure,
): Omit<Slip, "moves"> | undefined {
  const { rule, never = [], why } = defined(flow.kind === "ask" ? flow.refusals : undefined, "the refusals");
  if (stopped) return { rule, failure: stopped };
  const [reply] = reader.given(turn, never, previous);
  if (reply) return { rule, failure: failureOf(() => turn.should("only ask again", `said "${reply}"`, why)) };
  return turn.asks ? undefined : { rule, failure: failureOf(() => turn.expectQuestion(why)) };
}
