// A card plan as a program for the sandbox. None of the learner's words become code.

import { childrenOf, type Step } from "../steps.ts";
import type { Deck } from "./deck.ts";
import { type Condition, type PlanStep, readPlan } from "./meaning.ts";
import { type RuntimeOptions, runtime } from "./runtime.ts";

function testOf(condition: Condition | undefined): string {
  const parts = condition?.questions.map(({ code }) => `(${code}\n)`) ?? ["true"];
  return parts.join(condition?.link === "or" ? " || " : " && ");
}

/** `owner` is the index of the coarse card that these steps stand for. */
function codeOf(steps: readonly PlanStep<Step>[], deck: Deck, owner?: number): string {
  function under(parent?: PlanStep<Step>): string {
    return childrenOf(steps, parent).map(statementOf).join("\n");
  }

  function statementOf(step: PlanStep<Step>): string {
    const { meaning } = step;
    const place = `step: ${owner ?? steps.indexOf(step)}, isHidden: ${owner !== undefined}`;
    const ask = (condition?: Condition): string => `$do({ ${place} }, () => !!(${testOf(condition)}))`;
    switch (meaning.kind) {
      case "card": {
        const { text, code } = meaning.card;
        return `$do({ ${place}, card: ${JSON.stringify(text)} }, () => {\n${code}\n});\n${under(step)}`;
      }
      case "coarse":
        return codeOf(readPlan(meaning.card.plan, deck), deck, owner ?? steps.indexOf(step));
      case "stop":
        return `$do({ ${place} }, () => {});\nbreak;`;
      case "repeat":
        return `while (${meaning.isUntil ? "!" : ""}${ask(meaning.condition)}) {\n${under(step)}\n}`;
      case "if":
      case "otherwise":
        return `${meaning.kind === "if" ? "" : "else "}if (${ask(meaning.condition)}) {\n${under(step)}\n}`;
      case "name":
        return under(step);
      case "stub":
        return `$do({ ${place} }, () => {});`;
    }
  }

  return under();
}

/** The plan must have no `faultOfShape`. */
export function programOf(
  steps: readonly PlanStep<Step>[],
  deck: Deck,
  options: RuntimeOptions = {},
): string {
  return `${runtime(Object.keys(deck.values), options)}\n$play(() => {\n${codeOf(steps, deck)}\n});\n`;
}

/** A program that also prints what each step does, for `readTrace` to take out again. */
export function tracedProgram(steps: readonly PlanStep<Step>[], deck: Deck): string {
  return programOf(steps, deck, { isTraced: true });
}
