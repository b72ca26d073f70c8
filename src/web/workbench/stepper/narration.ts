/** What the stepper says. Backticks mark code. */
import { shortened } from "../../../core/base/words.ts";
import { TRACE_LIMITS } from "../../../core/sandbox/trace/protocol.ts";
import type { Cycle, Step, Trace } from "../../../core/sandbox/trace/types.ts";
import { written } from "../../../core/sandbox/trace/written.ts";

const LONGEST_VALUE = 60;
const MOST_NAMES = 5;

const nameOf = (step: Step): string => {
  const name = step.frames.at(-1)?.name ?? "";
  return name.includes(" ") ? name.replace(/^t/, "T") : `\`${name}\``;
};

function result(step: Step): string {
  const text = written(step.value ?? "undefined", step).replaceAll("`", "\u02cb");
  if (text === "undefined") return "nothing";
  return `\`${shortened(text, LONGEST_VALUE)}\``;
}

const neverEnds = ({ ending }: Trace): boolean =>
  ending.kind === "stopped" && ending.problem.neverEnds === true;

function lastWords(trace: Trace): string {
  const { ending, capped, cycle } = trace;
  if (cycle) return `${neverEnds(trace) ? "And so on, for ever." : "The loop goes on."} The steps stop here.`;
  if (capped) return "The steps stop here, but the program went on. The console shows the rest.";
  if (ending.kind === "waiting") return "The program is waiting. Type an answer in the console to go on.";
  if (ending.kind === "finished") return ending.returned ? "The call is over." : "The program has finished.";
  return ending.problem.kind === "error"
    ? "The program crashed here. The console says why."
    : "The program had to be stopped here. The console says why.";
}

function present(trace: Trace, step: Step, at: number): string {
  const turn = trace.cycle?.turns.indexOf(at) ?? -1;
  if (turn >= 0) return `Pass ${turn + 1} of the ${neverEnds(trace) ? "endless " : ""}loop starts.`;
  switch (step.kind) {
    case "line":
      return `Line ${step.line} runs next.`;
    case "test":
      return `The loop checks its condition, on line ${step.line}.`;
    case "turn":
      return `The loop on line ${step.line} starts a pass.`;
    case "call":
      return `${nameOf(step)} is called.`;
    case "return":
      return `${nameOf(step)} returns ${result(step)}.`;
    case "helper":
      return `\`${step.helper}\` returned ${result(step)}.`;
    case "end":
      return lastWords(trace);
  }
}

/** What has just happened, and what happens next. */
export function narrate(trace: Trace, at: number): string {
  const step = trace.steps[at];
  const before = trace.steps[at - 1];
  if (!step) return "";
  const sentences = [
    before?.kind === "return" && `${nameOf(before)} returned ${result(before)}.`,
    step.decided && `The condition on line ${step.decided.line} was \`${step.decided.holds}\`.`,
    present(trace, step, at),
  ];
  return sentences.filter(Boolean).join(" ");
}

function listed(names: string[], fact: string): string | false {
  const shown = names.slice(0, MOST_NAMES).map((name) => `\`${name}\``);
  return shown.length > 0 && `${new Intl.ListFormat("en-GB").format(shown)} ${fact}`;
}

function describeCycle(
  { line, repeat, unchanged, changing, turnsWatched }: Cycle,
  isEndless: boolean,
): string {
  const sentences = [
    `The loop on line ${line} ${isEndless ? "never ends" : "was still going when the program reached a limit"}.`,
    repeat
      ? `Pass ${repeat.first + repeat.period + 1} starts with the same variables as pass ${repeat.first + 1}.`
      : `The stepper watched ${turnsWatched.toLocaleString("en")} passes.`,
    listed(unchanged, "did not change."),
    listed(changing, "changed, but that did not end the loop."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Why the steps stop before the program does, if they do. */
export function caveat(trace: Trace): string | undefined {
  const { cycle, capped, steps } = trace;
  if (cycle) return describeCycle(cycle, neverEnds(trace));
  if (capped === "depth")
    return `The calls go more than ${TRACE_LIMITS.depth} deep, which is as far as the stepper follows them.`;
  return (
    capped && `This run is long, so only its first ${steps.length.toLocaleString("en")} steps are shown.`
  );
}
