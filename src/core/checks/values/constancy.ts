import type { CallResult } from "../../sandbox/calls.ts";
import type { Outcome } from "../../sandbox/session.ts";
import { stepsIn } from "../../sandbox/steps.ts";
import type { Data } from "../../sandbox/types.ts";
import { asCode } from "../../sandbox/values.ts";

const THROWS = "always throws an error";
const NOTHING = "does nothing yet";

/** Notes whether a function, or each method of a class, did the very same thing at every call. */
export class Constancy {
  /** By the method's name. A function and a constructor have none. */
  readonly #seen = new Map<string, string>();
  #isClass = false;
  #hasVaried = false;

  /** What it did, as in `always returns 0`. Undefined once it has done two things. */
  get habit(): string | undefined {
    if (this.#hasVaried) return undefined;
    if (!this.#isClass) return this.#seen.get("");
    return this.#seen.size > 0 ? "gives the same results whatever is done with it" : undefined;
  }

  observe(args: readonly Data[], outcome: Outcome, hasPrinted: boolean): void {
    if (this.#hasVaried) return;
    const steps = stepsIn(args);
    this.#isClass = steps !== undefined;
    for (const [index, result] of (outcome.steps ?? [outcome]).entries()) {
      const { name = "", args: given = args } = steps?.[index] ?? {};
      const habit = habitOf(result);
      if (!habit) continue;
      // A call that changes its arguments, or only prints, is never called constant.
      const didMore = !result.threw && (asCode(result.args) !== asCode(given) || (hasPrinted && !steps && habit === NOTHING));
      this.#hasVaried ||= didMore || (this.#seen.get(name) ?? habit) !== habit;
      this.#seen.set(name, habit);
    }
  }
}

/** Undefined for a call that crashed or was stopped. */
function habitOf({ threw, value, args }: CallResult): string | undefined {
  if (threw) return THROWS;
  return args && (value === undefined ? NOTHING : `always returns ${asCode(value)}`);
}
