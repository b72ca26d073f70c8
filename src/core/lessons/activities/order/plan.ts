import { type Judgement, linesIn, type PlacedLine, without } from "./lines.ts";

interface Step extends PlacedLine {
  /** It may change places with neighbours that are free too. Its own steps go with it. */
  isFree: boolean;
}

export function stepsIn(plan: string): Step[] {
  return linesIn(plan).map(({ text, depth }) => ({
    text: text.replace(/^~ +/, ""),
    depth,
    isFree: text.startsWith("~ "),
  }));
}

/** Where the step at `start` ends, with the steps under it. */
function endOf(steps: readonly Step[], start: number): number {
  const end = steps.findIndex(({ depth }, index) => index > start && depth <= (steps[start]?.depth ?? 0));
  return end < 0 ? steps.length : end;
}

/** Of all the right orders, the one that agrees with the learner's for longest. */
function closestOrder(plan: readonly Step[], placed: readonly PlacedLine[]): Step[] {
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

function faultIn(plan: readonly Step[], placed: readonly PlacedLine[]): string | undefined {
  const [wanted = [], given = []] = [plan, placed].map((lines) => lines.map(({ text }) => text));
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
  return (placed[askew]?.depth ?? 0) < (right[askew]?.depth ?? 0)
    ? `The order is right. But line ${askew + 1} is part of a step above it, so indent it further.`
    : `The order is right. But line ${askew + 1} is indented too far. Which step is it part of, if any?`;
}

export function judgePlan(plan: string, placed: readonly PlacedLine[]): Judgement {
  const message = faultIn(stepsIn(plan), placed);
  return { passed: message === undefined, message };
}
