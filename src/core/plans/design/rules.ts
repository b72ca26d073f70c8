// Whether a design's steps deal with every rule of its task.

import { listed, shortened, wordsIn } from "../../base/words.ts";
import { isComment, positionOf, readCode } from "../../feedback/code.ts";
import { branchOf, parentOf } from "../steps.ts";
import { claimsIn } from "./claims.ts";
import type { Design, DesignStep, Flaw } from "./design.ts";

/** A step with more rules than this, besides those that its smaller steps claim, has not been refined. */
const MOST_RULES = 3;
const LONGEST_QUOTE = 140;
const FILLER = /^(?:to|do|todo|tbd|steps?|rules?|stub|comment|function|here|\d+|(\p{Script=Latin})\1*)$/u;
const HOW = "// 1. Set up the game. (rule 1)";

/** Whether these words could mean something. No more can be asked of words. */
export function hasWords(text: string): boolean {
  return wordsIn(text).some((word) => !FILLER.test(word));
}

export function named({ number }: DesignStep): string {
  return `Step ${number}`;
}

function rulesNamed(rules: readonly number[], link?: string): string {
  return `${rules.length === 1 ? "rule" : "rules"} ${listed(rules.map(String), link)}`;
}

/** The rules that a step claims and none of its smaller steps does. */
function keptBy(steps: readonly DesignStep[], step: DesignStep): number[] {
  const handedOn = branchOf(steps, step).flatMap((one) => (one === step ? [] : one.rules));
  return step.rules.filter((rule) => !handedOn.includes(rule));
}

/** Steps that stand together, and so share the code that follows the last of them. */
function runOf(steps: readonly DesignStep[], step: DesignStep): DesignStep[] {
  const here = steps.filter(({ inside }) => inside === step.inside).toSorted((a, b) => a.line - b.line);
  const at = here.indexOf(step);
  const start = here.findLastIndex((one, index) => index < at && one.codeLines > 0) + 1;
  const last = here.findIndex((one, index) => index >= at && one.codeLines > 0);
  return last < 0 ? [] : here.slice(start, last + 1);
}

/** Whether its first-level step has any code. A function other than `main` stands for all the steps in it. */
function hasOwnCode(steps: readonly DesignStep[], step: DesignStep): boolean {
  const parent = parentOf(steps, step);
  if (parent) return hasOwnCode(steps, parent);
  return branchOf(steps, step).some(({ codeLines, inside = "main" }) => codeLines > 0 || inside !== "main");
}

/** A few rules may lean on the code of the next step, as when the variables at the top do the setting up. */
function hasCode(steps: readonly DesignStep[], step: DesignStep, most: number): boolean {
  if (hasOwnCode(steps, step)) return true;
  const leaning = runOf(steps, step).filter((one) => !hasOwnCode(steps, one));
  return leaning.length > 0 && new Set(leaning.flatMap(({ rules }) => rules)).size <= most;
}

/** Why a step's claims do not count, if they do not. */
function weakness(steps: readonly DesignStep[], step: DesignStep, most: number): string | undefined {
  if (!hasWords(step.text)) return `${named(step)} does not say what it does. Say it in your own words.`;
  const kept = keptBy(steps, step);
  if (kept.length > most)
    return `${named(step)} deals with ${rulesNamed(kept)}, which is too much for one step. Break it into smaller steps, with at most ${most === 1 ? "1 rule" : `${most} rules`} in each.`;
  if (hasCode(steps, step, most)) return undefined;
  return `${named(step)} has no code under it. Put the step above the lines that do it. One call of a stub is enough.`;
}

/** For a rule that no step claims, but some other comment does. */
function misplaced(source: string, rule: number): Flaw | undefined {
  const comment = readCode(source).tokens.find(
    (token) => isComment(token) && claimsIn(token.value).includes(rule),
  );
  if (!comment) return undefined;
  const { line } = positionOf(source, comment.start);
  return {
    message: `Line ${line}: This comment names rule ${rule}, but it is not a step. A step has a line of its own, and starts with // and its number, like this: ${HOW}`,
    line,
  };
}

export function rulesFlaw({ steps, source }: Design, rules: readonly string[]): Flaw | undefined {
  const claimers = steps.filter((step) => step.rules.length > 0);
  if (claimers.length === 0)
    return (
      misplaced(source, 1) ?? {
        message: `No step deals with a rule yet. End a step with the rules that it deals with, like this: ${HOW}`,
      }
    );
  const stray = claimers.find((step) => step.rules.some((rule) => !rules[rule - 1]));
  if (stray) {
    const rule = stray.rules.find((one) => !rules[one - 1]);
    return {
      message: `${named(stray)} names rule ${rule}, but the rules go from 1 to ${rules.length}.`,
      line: stray.line,
    };
  }
  const [first, second, ...others] = claimers;
  const plain = ({ text }: DesignStep): string => wordsIn(text.replace(/\d/g, "")).join(" ");
  if (
    first &&
    second &&
    hasWords(first.text) &&
    others.every((one) => plain(one) === plain(first)) &&
    plain(second) === plain(first)
  )
    return {
      message: `${named(second)} has the same words as step ${first.number}. Say what each step does.`,
      line: second.line,
    };

  const most = Math.min(MOST_RULES, Math.ceil(rules.length / 2));
  const weaknesses = new Map(claimers.map((step) => [step, weakness(steps, step, most)]));
  const all = rules.map((_, index) => index + 1);
  for (const rule of all) {
    const holders = claimers.filter((step) => keptBy(steps, step).includes(rule));
    const [holder] = holders;
    const message = holder && weaknesses.get(holder);
    if (message && holders.every((step) => weaknesses.get(step))) return { message, line: holder.line };
  }
  const [missing, ...later] = all.filter((rule) => !claimers.some((step) => step.rules.includes(rule)));
  if (missing === undefined) return undefined;
  const more = later.length > 0 ? ` No step deals with ${rulesNamed(later, "or")} either.` : "";
  const {
    message = `Add a step for it, or write (rule ${missing}) at the end of the step that does it.`,
    line,
  } = misplaced(source, missing) ?? {};
  const rule = shortened(rules[missing - 1] ?? "", LONGEST_QUOTE);
  return { message: `No step deals with rule ${missing}: "${rule}" ${message}${more}`, line };
}
