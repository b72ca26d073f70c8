/** The search's work is counted, never timed, so it gives the same answer on every machine. */
import { LIMITS } from "../sandbox/limits.ts";
import type { Surroundings } from "../sandbox/runHost.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { type Outcome, Session } from "../sandbox/session.ts";
import type { Call, Helper, Program } from "../sandbox/types.ts";

/** A unit is about a microsecond of an idle core. */
const UNITS = 2_000_000;
const PRICES = {
  edit: 15,
  compile: 300,
  characterCompiled: 0.4,
  run: 4,
  fuel: 0.011,
  /** The checks read what is printed, and that is the host's work. */
  entry: 8,
  characterPrinted: 0.25,
  /** Each answer starts a turn, which a game's model must follow. */
  answer: 25,
};

/** Ends the search, from wherever it has got to. */
export class Spent extends Error {}

export class Budget {
  #left = UNITS;

  /** `Spent` may come out of a test wrapped in another error, so this is how to know it. */
  get isSpent(): boolean {
    return this.#left < 0;
  }

  payToList(edits: number): void {
    this.#pay(edits * PRICES.edit);
  }

  payToCompile(characters: number): void {
    this.#pay(PRICES.compile + characters * PRICES.characterCompiled);
  }

  payForRun({ fuelUsed, entries }: Outcome): void {
    const printed = entries.reduce(
      (sum, { text }) => sum + PRICES.entry + text.length * PRICES.characterPrinted,
      0,
    );
    const answers = entries.filter(({ kind }) => kind === "answer").length;
    this.#pay(PRICES.run + fuelUsed * PRICES.fuel + printed + answers * PRICES.answer);
  }

  #pay(units: number): void {
    this.#left -= units;
    if (this.isSpent) throw new Spent();
  }
}

/** A session whose runs are paid for. Many edits make a loop endless, so it can also stop a run early. */
export class MeteredSession extends Session {
  /** The most fuel that a run which was not stopped has used. */
  mostFuel = 0;
  /** Whether a run was stopped that an ordinary session might have let finish. */
  wasCutShort = false;
  readonly #budget: Budget;
  readonly #fuelPerTurn: number;

  constructor(
    sandbox: Sandbox,
    program: Program,
    helpers: readonly Helper[],
    budget: Budget,
    fuelPerTurn: number,
  ) {
    const isQuick = fuelPerTurn < LIMITS.fuelToReach;
    super(
      sandbox,
      program,
      helpers,
      isQuick ? { realm: sandbox.empty, skips: [], fuelToReach: fuelPerTurn } : undefined,
    );
    this.#budget = budget;
    this.#fuelPerTurn = fuelPerTurn;
  }

  override play(surroundings: Surroundings): Outcome {
    return this.#metered(surroundings, (limited) => super.play(limited));
  }

  override call(call: Call, surroundings: Surroundings): Outcome {
    return this.#metered(surroundings, (limited) => super.call(call, limited));
  }

  #metered(surroundings: Surroundings, run: (limited: Surroundings) => Outcome): Outcome {
    const usual = surroundings.fuel ?? LIMITS.fuelPerTurn;
    const fuel = Math.min(usual, this.#fuelPerTurn);
    const before = this.fuelAtTopLevel;
    const outcome = run({ ...surroundings, fuel });
    const toReach = this.fuelAtTopLevel - before;
    const isStopped = outcome.ending.kind === "stopped";
    this.mostFuel = Math.max(
      this.mostFuel,
      isStopped ? 0 : outcome.fuelUsed,
      toReach > 0 && this.leftOut.length === 0 ? toReach : 0,
    );
    this.wasCutShort ||= fuel < usual && isStopped && Math.max(outcome.fuelUsed, toReach) >= fuel;
    this.#budget.payForRun({ ...outcome, fuelUsed: outcome.fuelUsed + toReach });
    return outcome;
  }
}
