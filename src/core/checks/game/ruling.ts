/** Which of a model's branches a turn fits, and which rules it breaks if it fits none. */
import { leastBy } from "../../base/collections.ts";
import { defined } from "../../base/defined.ts";
import { Failure } from "../failure.ts";
import { type Claim, isReply, keyOf, type TurnJudge } from "./claims.ts";
import { lastWords } from "./mentions.ts";
import { type Branch, drawnValue, knownDraws, type Position } from "./position.ts";
import type { ReplyReader, Scene } from "./replies.ts";
import type { Flow } from "./step.ts";

/** A rule that was broken. */
export interface Slip {
  rule: string;
  /** What kind of slip it is, in words that do not depend on the secret. */
  topic?: string;
  failure: Failure;
  /** How many moves led to it. */
  moves: number;
  /** Set for one reply in the place of another. After any other slip, later turns may be wrong because of it. */
  isAlone?: boolean;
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
  /** The claims that could be judged, and those of them that do not hold. */
  judged: readonly Claim[];
  broken: Claim[];
}

export interface Circumstances {
  /** Set while the secret is looked for: the topics to overlook. */
  excused?: ReadonlySet<string>;
  /** The crash or limit that ended the turn. */
  stopped?: Failure;
  /** The rule of the question that was just answered. */
  asked?: string;
}

const ONLY_THE_TASKS_QUESTIONS =
  "The check answers only the questions that the task names, so ask no others.";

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

/** A topic is one kind of claim under one rule, or one kind of ending to a turn. */
export const topicOf = ({ rule, kind }: Claim | Flow): string => `${rule} ${kind}`;

function fitOf(branch: Branch, asks: boolean | undefined, judge: TurnJudge): Fit {
  const isInStep = asks === (branch.position.flow.kind === "ask");
  // A program that ends too soon, or goes on, may not have got to the rest of the turn. Only a reply is surely due.
  const judged = isInStep
    ? branch.claims
    : branch.claims.slice(0, 1).filter((claim) => isReply(claim) || judge.holds(claim));
  return { branch, isInStep, judged, broken: judged.filter((claim) => !judge.holds(claim)) };
}

function topicsBroken({ branch, isInStep, broken }: Fit): string[] {
  return [...new Set([...broken, ...(isInStep ? [] : [branch.position.flow])].map(topicOf))];
}

function rulesHeld({ branch, isInStep, judged, broken }: Fit): string[] {
  const rules = judged.flatMap((claim) => (broken.includes(claim) ? [] : claim.rule));
  return isInStep ? [...rules, branch.position.flow.rule] : rules;
}

/** How many of the branch's claims hold before one does not. */
function reachOf({ judged, broken }: Fit): number {
  return broken[0] ? judged.indexOf(broken[0]) : judged.length;
}

function fitting(
  branches: readonly Branch[],
  asks: boolean | undefined,
  judge: TurnJudge,
  excused?: ReadonlySet<string>,
): Branch[] {
  const inStep = branches.filter(({ position }) => asks === (position.flow.kind === "ask"));
  const exact = inStep.filter(({ claims }) => claims.every((claim) => judge.holds(claim)));
  if (!excused?.size) return exact;
  // A turn that is a true miss is not taken for a win just because wins are overlooked.
  const flows = new Set(exact.map(({ position }) => position.flow.rule));
  return inStep.filter(
    ({ claims, position }) =>
      (flows.size === 0 || flows.has(position.flow.rule)) &&
      claims.every((claim) => excused.has(topicOf(claim)) || judge.holds(claim)),
  );
}

export function ruleOn(
  scene: Scene,
  judge: TurnJudge,
  branches: readonly Branch[],
  { excused, stopped, asked }: Circumstances,
): Ruling {
  const asks = stopped ? undefined : scene.turn.asks;
  const found = fitting(branches, asks, judge, excused);
  if (found[0]) {
    const held = rulesHeld({ branch: found[0], isInStep: true, judged: found[0].claims, broken: [] });
    return { branches: found, slips: [], held, excuses: [], isInStep: true };
  }

  const fits = branches.map((branch) => fitOf(branch, asks, judge));
  // With its reply and its ending both overlooked, or with nothing right in a first turn, anything would fit.
  const plausible = fits.filter(({ isInStep, judged, broken }) =>
    isInStep ? asks || scene.answers.length > 1 || broken.length < judged.length : broken.length === 0,
  );
  const overlooked = plausible.filter((fit) => topicsBroken(fit).every((topic) => excused?.has(topic)));
  if (overlooked.length > 0)
    return {
      branches: overlooked.map(({ branch }) => branch),
      slips: [],
      held: [],
      excuses: [],
      isInStep: false,
    };

  // A model says first what the rest follows from, so the nearest branch is the one that holds for longest.
  const longest = leastBy(fits, (fit) => -reachOf(fit));
  const furthest = leastBy(longest, ({ isInStep }) => Number(!isInStep));
  const firstBroken = ({ broken }: Fit): string => broken.slice(0, 1).map(keyOf).join();
  const nearest = leastBy(furthest, (fit) => topicsBroken(fit).length);
  const fit = defined(nearest[0], "the nearest branch");
  const isClear = furthest.every((other) => firstBroken(other) === firstBroken(fit));
  const { flow } = fit.branch.position;
  const flowRule = (fit.branch.restarts && asked) || flow.rule;

  function slips(): Ruling["slips"] {
    const claims = longest.flatMap(({ broken }) => broken.slice(0, 1));
    const [claim] = fit.broken;
    if (stopped) return [{ rule: claim?.rule ?? flowRule, failure: stopped, isSure: true }];
    if (!claim) {
      const { turn } = scene;
      const failure = failureOf(() =>
        flow.kind === "ask" ? turn.expectQuestion(flow.why) : turn.expectEnd(flow.why),
      );
      return [{ rule: flowRule, topic: topicOf(flow), failure, isSure: true }];
    }
    if (isClear) return slipsOf(fit, excused ? [] : furthest, scene, judge);
    const failure = failureOf(() => judge.failAny(claims, sentences(asksFirst(claim, scene, judge))));
    return [{ rule: claim.rule, topic: topicOf(claim), failure, isSure: isSure(claim, scene, judge) }];
  }

  const excuses = new Map(plausible.map(topicsBroken).map((topics) => [topics.join(), topics]));
  return {
    branches: nearest.map(({ branch }) => branch),
    slips: slips(),
    held: isClear ? rulesHeld(fit) : [],
    excuses: [...excuses.values()].sort((a, b) => a.length - b.length),
    isInStep: fit.isInStep && isClear,
  };
}

/** `alike` are the branches that say what the secret is, if it is settled. */
function slipsOf(
  { branch, broken }: Fit,
  alike: readonly Fit[],
  scene: Scene,
  judge: TurnJudge,
): Ruling["slips"] {
  const [secret] = knownDraws(alike.map((fit) => fit.branch.position));
  const isSettled = secret?.options && !branch.restarts;
  // With no reply, or one that does not belong here, the program is somewhere else in the game.
  const astray = broken.findIndex((claim) => claim.kind === "never" || judge.isSilent(claim));
  return broken.slice(0, astray < 0 ? undefined : astray + 1).map((claim) => {
    const why = sentences(
      claim.why,
      isSettled && isReply(claim) && `The secret was ${drawnValue(secret)}.`,
      asksFirst(claim, scene, judge),
    );
    return {
      rule: claim.rule,
      topic: `${topicOf(claim)} ${judge.isSilent(claim)}`,
      failure: failureOf(() => judge.fail(claim, why)),
      isAlone: isReply(claim) && !judge.isSilent(claim),
      isSure: isSure(claim, scene, judge) || (claim === broken[0] && ["never", "other"].includes(claim.kind)),
    };
  });
}

function isSure(claim: Claim, { answers }: Scene, judge: TurnJudge): boolean {
  return answers.length === 0 || (judge.isSilent(claim) && !judge.givesAnyReply());
}

/** A first answer that gets no reply may have gone to a question such as "What is your name?". */
function asksFirst(claim: Claim, { turn, previous, answers }: Scene, judge: TurnJudge): string | false {
  if (answers.length !== 1 || !previous || !turn.asks || !judge.isSilent(claim)) return false;
  return lastWords(turn.shown, []) !== lastWords(previous.shown, []) && ONLY_THE_TASKS_QUESTIONS;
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
