import { depthAt, endOf, type Step } from "../../../plans/steps.ts";
import { parseSteps } from "../../../plans/text.ts";
import { type Judgement, without } from "./lines.ts";

interface OrderedStep extends Step {
  /** It is marked `~`: it may swap with neighbours that are marked too, and its smaller steps go with it. */
  isFree: boolean;
}

/** The steps of an Order's `text` fence. */
export function orderedSteps(fence: string): OrderedStep[] {
  return parseSteps(fence).map(({ text, depth }) => ({
    text: text.replace(/^~ +/, ""),
    depth,
    isFree: text.startsWith("~ "),
  }));
}

/** Of all the right orders, the one that agrees with the learner's for longest. */
function closestOrder(plan: readonly OrderedStep[], placed: readonly Step[]): OrderedStep[] {
  const steps = [...plan];
  placed.forEach(({ text }, index) => {
    const depth = steps[index]?.depth;
    for (let at = index; steps[at]?.isFree && steps[at]?.depth === depth; at = endOf(steps, at)) {
      if (steps[at]?.text !== text) continue;
      steps.splice(index, 0, ...steps.splice(at, endOf(steps, at) - at));
      return;
    }
  });
  return steps;
}

function faultIn(plan: readonly OrderedStep[], placed: readonly Step[]): string | undefined {
  const wanted = plan.map(({ text }) => text);
  const given = placed.map(({ text }) => text);
  const [stray] = without(given, wanted);
  if (stray !== undefined)
    return `Think again about line ${given.lastIndexOf(stray) + 1}. Does it belong in this plan?`;
  const missing = wanted.length - given.length;
  if (missing > 0) return `The plan needs ${missing === 1 ? "one more step" : `${missing} more steps`}.`;

  const right = closestOrder(plan, placed);
  const early = placed.findIndex(({ text }, index) => text !== right[index]?.text);
  if (early >= 0) return `Line ${early + 1} comes too soon. Something else has to happen before it.`;
  const askew = placed.findIndex(({ depth }, index) => depth !== right[index]?.depth);
  if (askew < 0) return undefined;
  return depthAt(placed, askew) < depthAt(right, askew)
    ? `The order is right. But line ${askew + 1} is part of a step above it, so indent it further.`
    : `The order is right. But line ${askew + 1} is indented too far. Which step is it part of, if any?`;
}

export function judgePlan(plan: string, placed: readonly Step[]): Judgement {
  const message = faultIn(orderedSteps(plan), placed);
  return { passed: message === undefined, message };
}
