/** Notices a program that does the same whatever it is given. It is right now and then, but only by luck. */
import type { CallResult } from "../../sandbox/calls.ts";
import type { Surroundings } from "../../sandbox/runHost.ts";
import type { Outcome } from "../../sandbox/session.ts";
import { type Step, stepsIn } from "../../sandbox/steps.ts";
import type { Data } from "../../sandbox/types.ts";
import { asCode } from "../../sandbox/values.ts";

export class Sameness {
  readonly #functionName: string | undefined;
  /** Only whether there are two matters, so no more are kept. */
  readonly #inputs = new Set<string>();
  /** What the calls returned. Undefined stands for any that did something else. */
  readonly #results = new Set<string | undefined>();
  /** The longest run so far, while every other run is a start of it. */
  #script: readonly string[] | undefined = [];
  #hasActed = false;
  #alwaysThrows = true;
  /** For a class: what each method or field gave, by its name, while none has given two things. */
  #members: Map<string, string> | undefined = new Map();

  constructor(functionName: string | undefined) {
    this.#functionName = functionName;
  }

  observe(args: readonly Data[], { chance, files }: Surroundings, outcome: Outcome): void {
    const { entries, ending, value, args: after, threw } = outcome;
    const steps = stepsIn(args);
    if (steps) {
      if (this.#inputs.size < 2) this.#inputs.add(asCode(args));
      this.#observeSteps(steps, outcome.steps ?? []);
      return;
    }
    if (!this.#script && this.constant === undefined) return;
    const answers = entries.filter(({ kind }) => kind === "answer");
    if (this.#inputs.size < 2) this.#inputs.add(asCode([args, chance, files, answers]));
    const change = after && asCode(after) !== asCode(args) ? asCode(after) : "";
    this.#results.add(value === undefined || change ? undefined : asCode(value));
    this.#alwaysThrows &&= threw === true;
    this.#hasActed ||= entries.length > 0 || change !== "";

    // A run that its player left waiting has no end to compare.
    const end =
      ending.kind === "waiting" ? [] : [`${threw ? "threw" : ending.kind} ${asCode(value)} ${change}`];
    const run = [...entries.map(({ kind, text }) => (kind === "answer" ? kind : text)), ...end];
    const script = this.#script;
    if (!script || run.some((step, index) => step !== (script[index] ?? step))) this.#script = undefined;
    else if (run.length > script.length) this.#script = run;
  }

  #observeSteps(steps: readonly Step[], results: readonly CallResult[]): void {
    this.#script = undefined;
    for (const [index, { name, args }] of steps.entries()) {
      const { threw, value, args: after } = results[index] ?? {};
      // It crashed, or was never reached.
      if (!this.#members || !(threw || after)) return;
      const result = threw ? "threw" : asCode([value, asCode(after) === asCode(args) || after]);
      if ((this.#members.get(name) ?? result) === result) this.#members.set(name, result);
      else this.#members = undefined;
    }
  }

  /** A sentence that says what never changed, if the tests gave more than one input and nothing did. */
  get description(): string | undefined {
    const name = this.#functionName;
    if (this.#inputs.size < 2) return undefined;
    if (this.constant !== undefined) return `${name} always returns ${this.constant}.`;
    if (this.#members?.size) return `Every ${name} gives the same answers, whatever is done with it.`;
    if (!this.#script) return undefined;
    if (name && this.#alwaysThrows) return `${name} always throws an error.`;
    if (!name) return "The same words were printed, whatever was typed.";
    return `${name} ${this.#hasActed ? "always does the same thing" : "does nothing yet"}.`;
  }

  /** A function that returns one value is a constant, whatever it prints on the way. */
  get constant(): string | undefined {
    const [only] = this.#results;
    return this.#results.size === 1 ? only : undefined;
  }
}
