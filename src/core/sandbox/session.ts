import { defined } from "../base/defined.ts";
import { type CallResult, commandsFor, missingProblem, resultOf } from "./calls.ts";
import { filesOf } from "./files.ts";
import { type Limit, limitProblem, loopProblem } from "./limitProblems.ts";
import { LIMITS } from "./limits.ts";
import { PROGRAM_NAME, stackProblem, thrownProblem } from "./problems.ts";
import type { Command, Reply } from "./protocol.ts";
import { RunHost, type Surroundings } from "./runHost.ts";
import { Halt, type Sandbox, type Snapshot } from "./sandbox.ts";
import type { Call, Ending, Helper, Problem, Program, TextFiles, Transcript } from "./types.ts";

/** A transcript, and what else a check can see of a run. */
export interface Outcome extends Transcript, CallResult {
  /** For a class, the result of each step that was begun. The outcome itself is that of the last. */
  steps?: CallResult[];
  /** The watched functions that were entered, in order. */
  calls: string[];
  fuelUsed: number;
}

/** A top-level statement that was skipped, so that a function could be called. */
export interface LeftOut {
  line: number;
  /** Absent when the statement asked a question. */
  problem?: Problem;
}

/** How a traced session begins: with the tracer in its realm, and skipping what the untraced session skipped. */
export interface Start {
  realm: Snapshot;
  /** For each file, the statements to leave out. */
  skips: readonly (readonly number[])[];
  fuelToReach: number;
}

const FUEL_TO_PARSE = 200_000_000;
const FUEL_TO_LOCATE = 200_000;
/** Past this, restarting a file again and again would cost more than any check. */
const MOST_FUEL_TO_REACH = 40 * LIMITS.fuelToReach;

/** One program and its helpers, in a sandbox that nothing else uses until the session is done with. */
export class Session {
  /** Whether the top level printed anything while a function was being reached. */
  printedAtTopLevel = false;
  /** All the fuel that went on reaching functions, which no outcome includes. */
  fuelAtTopLevel = 0;
  /** By statement. */
  readonly #leftOut = new Map<number, LeftOut>();
  readonly #sandbox: Sandbox;
  readonly #program: Program;
  readonly #helpers: readonly Helper[];
  /** For each file, the statements to leave out. */
  #skips: number[][] = [];
  readonly #realm: Snapshot;
  readonly #quiet: Surroundings;
  readonly #start: Start | undefined;
  /** What `readFile` reads, and the JSON of those among them that the run was given. */
  #texts: TextFiles = {};
  #given: string | undefined;
  #parsed: Snapshot | undefined;
  /** The realm once the helpers have run. A game is played from here a hundred times. */
  #withHelpers: Snapshot | undefined;
  /** Why the files could not be parsed. Trying again at each run would only repeat the work. */
  #unparsed: Outcome | undefined;
  /** Whether the realm holds the program's functions, ready to call. */
  #open = false;
  #watched = "";

  constructor(sandbox: Sandbox, program: Program, helpers: readonly Helper[] = [], start?: Start) {
    this.#sandbox = sandbox;
    this.#program = program;
    this.#helpers = helpers;
    this.#realm = start?.realm ?? sandbox.empty;
    // A top level may well read a file and sort it, so it gets as much fuel as it does in a run.
    const fuel = filesOf(helpers) ? LIMITS.fuelPerTurn : LIMITS.fuelToReach;
    this.#quiet = { chance: { seed: 0 }, fuel: start?.fuelToReach ?? fuel };
    this.#start = start;
    this.#give();
  }

  get leftOut(): LeftOut[] {
    return [...this.#leftOut.values()];
  }

  get skips(): Start["skips"] {
    return this.#skips;
  }

  get files(): { program: Program; helpers: readonly Helper[] } {
    return { program: this.#program, helpers: this.#helpers };
  }

  /** Runs the file from the top, in a new realm. */
  play(surroundings: Surroundings): Outcome {
    this.#give(surroundings.files);
    const file = this.#helpers.length;
    const failure = this.#withHelpers ? undefined : this.#reach(file);
    if (failure) return failure;
    this.#withHelpers ??= this.#sandbox.snapshot();
    this.#restore(this.#withHelpers);
    return this.#perform([{ op: "load", file, skip: [] }], surroundings);
  }

  /** Calls a function. Top-level variables keep their values from call to call, until a stop or `forget`. */
  call(call: Call, surroundings: Surroundings): Outcome {
    this.#give(surroundings.files);
    const failure = this.#open ? undefined : this.#reach(this.#skips.length);
    const outcome = failure ?? this.#perform(commandsFor(call), surroundings);
    this.#open = !failure && (outcome.ending.kind === "finished" || outcome.threw === true);
    return outcome;
  }

  forget(): void {
    this.#open = false;
  }

  /** A top level may read a file. With other texts it must run again, and what failed before may work. */
  #give(texts: TextFiles = {}): void {
    const given = JSON.stringify(texts);
    if (given === this.#given) return;
    this.#given = given;
    this.#texts = { ...filesOf(this.#helpers), ...texts };
    this.#skips = [...this.#helpers, this.#program].map((_, file) => [...(this.#start?.skips[file] ?? [])]);
    this.#withHelpers = undefined;
    this.#open = false;
  }

  /**
   * Starts a new realm, and runs the first `count` files with their output hidden. A top-level statement that
   * prompts, throws or never ends is marked to be skipped, and the files are run again.
   */
  #reach(count: number): Outcome | undefined {
    this.#open = false;
    let fuelUsed = 0;
    for (let file = 0; file === 0 || file < count; ) {
      const failure = file === 0 ? this.#renew() : undefined;
      if (failure || count === 0) return failure;
      const skip = defined(this.#skips[file], "the file's skipped statements");
      const outcome = this.#perform(
        [{ op: "load", file, skip, share: this.#helpers[file]?.name }],
        this.#quiet,
      );
      const isProgram = file === this.#helpers.length;
      this.printedAtTopLevel ||= isProgram && outcome.entries.some((entry) => entry.kind === "print");
      fuelUsed += outcome.fuelUsed;
      this.fuelAtTopLevel += outcome.fuelUsed;
      if (outcome.ending.kind === "finished") {
        file++;
        continue;
      }
      const statement = defined(this.#sandbox.marks[0], "the running statement");
      const problem = outcome.ending.kind === "stopped" ? outcome.ending.problem : undefined;
      if (skip.includes(statement) || fuelUsed > MOST_FUEL_TO_REACH) {
        return { ...stopped(problem ?? limitProblem("turns")), fuelUsed };
      }
      skip.push(statement);
      const line = this.#program.statementLines[statement] ?? 1;
      if (isProgram && !this.#leftOut.has(statement)) this.#leftOut.set(statement, { line, problem });
      file = 0;
    }
    return undefined;
  }

  #restore(realm: Snapshot): void {
    this.#open = false;
    this.#watched = "";
    this.#sandbox.restore(realm);
  }

  #renew(): Outcome | undefined {
    this.#restore(this.#parsed ?? this.#realm);
    if (this.#parsed || this.#unparsed) return this.#unparsed;
    this.#sandbox.fuel = FUEL_TO_PARSE;
    const ending = this.#endingOf(() => {
      for (const helper of this.#helpers) this.#sandbox.add(helper.program.code, "helper");
      return this.#sandbox.add(this.#program.code, PROGRAM_NAME);
    });
    if (ending.kind === "stopped") this.#unparsed = stopped(ending.problem);
    else this.#parsed = this.#sandbox.snapshot();
    return this.#unparsed;
  }

  /** Sends one command, or the steps of a class. Those go on after a method throws, as its object is still there. */
  #perform(commands: readonly Command[], surroundings: Surroundings): Outcome {
    const host = new RunHost(this.#sandbox, surroundings, this.#texts, this.#program.loopLines.length);
    const { watch: names = [], watchesParts: parts = false } = surroundings;
    const watched = names.join() + (parts ? " and parts" : "");
    const results: CallResult[] = [];
    let reply: Reply = {};
    let fuelUsed = 0;
    let ending = this.#endingOf(() => {
      try {
        if (watched !== this.#watched) this.#sandbox.send({ op: "watch", names, parts });
        this.#watched = watched;
        surroundings.onStart?.(host.entries);
        for (const [index, command] of commands.entries()) {
          // A step that is stopped has no reply, but it still counts as begun.
          results[index] = {};
          reply = this.#sandbox.send(command);
          const result = resultOf(reply, command);
          results[index] = result;
          const isOver = reply.missing || (reply.thrown && !(result.threw && index > 0));
          if (isOver || surroundings.goesOn?.(result, index) === false) break;
        }
        return reply;
      } finally {
        fuelUsed = host.fuelUsed;
      }
    }, host);
    if (reply.missing)
      ending = { kind: "stopped", problem: missingProblem(commands, results.length - 1, reply) };
    const { entries, calls } = host;
    const steps = commands[0]?.op === "new" ? results : undefined;
    return { entries, ending, calls, fuelUsed, ...results.at(-1), steps };
  }

  #endingOf(action: () => Reply, host?: RunHost): Ending {
    try {
      const { thrown } = action();
      return thrown
        ? { kind: "stopped", problem: thrownProblem(thrown, this.#program) }
        : { kind: "finished" };
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      return error.reason === "waiting"
        ? { kind: "waiting" }
        : { kind: "stopped", problem: this.#locate(error.reason, host) };
    }
  }

  #locate(limit: Limit, host: RunHost | undefined): Problem {
    const inLoop = loopProblem(limit, this.#program, this.#sandbox.marks, host?.marksAtAnswer);
    if (inLoop?.neverEnds) return inLoop;
    try {
      // The stopped program's frames are still on the stack, so a new error's trace lists them.
      this.#sandbox.host = undefined;
      this.#sandbox.fuel = FUEL_TO_LOCATE;
      const stack = this.#sandbox.send({ op: "where" }).thrown?.stack ?? "";
      return stackProblem(limit, stack, this.#program, inLoop);
    } catch {
      // The stop came in the middle of an allocation, and the realm cannot run any more.
      return inLoop ?? limitProblem(limit);
    }
  }
}

function stopped(problem: Problem): Outcome {
  return { entries: [], ending: { kind: "stopped", problem }, calls: [], fuelUsed: 0 };
}
