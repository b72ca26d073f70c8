/** Notices a program that does the same whatever it is given. It is right now and then, but only by luck. */
import type { Surroundings } from "../../sandbox/runHost.ts";
import type { Outcome } from "../../sandbox/session.ts";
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

  constructor(functionName: string | undefined) {
    this.#functionName = functionName;
  }

  observe(args: readonly Data[], { chance, files }: Surroundings, outcome: Outcome): void {
    const { entries, ending, args: after, steps } = outcome;
    const value = steps?.map((step) => step.value) ?? outcome.value;
    if (!this.#script && this.constant === undefined) return;
    const answers = entries.filter(({ kind }) => kind === "answer");
    if (this.#inputs.size < 2) this.#inputs.add(asCode([args, chance, files, answers]));
    const change = after && asCode(after) !== asCode(args) ? asCode(after) : "";
    this.#results.add(value === undefined || change ? undefined : asCode(value));
    this.#hasActed ||= entries.length > 0 || change !== "";

    // A run that its player left waiting has no end to compare.
    const end = ending.kind === "waiting" ? [] : [`${ending.kind} ${asCode(value)} ${change}`];
    const run = [...entries.map(({ kind, text }) => (kind === "answer" ? kind : text)), ...end];
    const script = this.#script;
    if (!script || run.some((step, index) => step !== (script[index] ?? step))) this.#script = undefined;
    else if (run.length > script.length) this.#script = run;
  }

  /** A sentence that says what never changed, if the tests gave more than one input and nothing did. */
  get description(): string | undefined {
    const name = this.#functionName;
    if (this.#inputs.size < 2) return undefined;
    if (this.constant !== undefined) return `${name} always returns ${this.constant}.`;
    if (!this.#script) return undefined;
    if (!name) return "The same words were printed, whatever was typed.";
    return `${name} ${this.#hasActed ? "always does the same thing" : "does nothing yet"}.`;
  }

  /** A function that returns one value is a constant, whatever it prints on the way. */
  get constant(): string | undefined {
    const [only] = this.#results;
    return this.#results.size === 1 ? only : undefined;
  }
}
