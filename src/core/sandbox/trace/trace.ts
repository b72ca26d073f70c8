/** A program is run twice: as usual, which settles what it does, and then with probes, to see how. */
import { instrument } from "../instrument.ts";
import { isStackOverflow, LIMITS } from "../limits.ts";
import { runSession } from "../run.ts";
import { Halt, type Sandbox } from "../sandbox.ts";
import { Session } from "../session.ts";
import type { Compile, Ending, Entry, Program, Transcript } from "../types.ts";
import { findCycle, stepsToShow } from "./cycle.ts";
import { addTracing } from "./probe.ts";
import { TRACE_LIMITS, type TracerCommand } from "./protocol.ts";
import type { Step, Trace, TraceRequest } from "./types.ts";

/** More than the largest step takes to describe. */
const FUEL_TO_DESCRIBE = 20_000_000;
/** The probes themselves run on the program's fuel. */
const FUEL_FOR_PROBES = 1_000 * TRACE_LIMITS.steps;
const FUEL_TO_REACH = 100 * LIMITS.fuelToReach;

/** Collects the tracer's reports, and stops the run at the first limit that it meets. */
class Steps {
  readonly list: Step[] = [];
  capped: Trace["capped"];
  entries: readonly Entry[] = [];
  readonly #sandbox: Sandbox;
  #programFuel = 0;
  #fuelUsed = 0;

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
  }

  receive(step: Step | null): void {
    if (step === null) {
      this.#programFuel = this.#sandbox.fuel;
      this.#sandbox.fuel = FUEL_TO_DESCRIBE;
      return;
    }
    this.#fuelUsed += FUEL_TO_DESCRIBE - this.#sandbox.fuel;
    this.#sandbox.fuel = this.#programFuel;
    // A program can spoil a report, say by defining `Object.prototype.toJSON`.
    if (!Array.isArray(step?.frames)) this.#stop("size");
    if (step.kind !== "end") {
      if (this.list.length === TRACE_LIMITS.steps - 1) this.#stop("steps");
      if (step.depth > TRACE_LIMITS.depth) this.#stop("depth");
      if (this.#fuelUsed > TRACE_LIMITS.fuel) this.#stop("size");
    }
    this.list.push({ ...step, shown: this.entries.length });
  }

  #stop(reason: Trace["capped"]): never {
    this.capped = reason;
    throw new Halt("waiting");
  }
}

function isRunaway(ending: Ending): boolean {
  return ending.kind === "stopped" && !["error", "missing"].includes(ending.problem.kind);
}

function agrees(a: Transcript, b: Transcript): boolean {
  const gist = ({ entries, ending }: Transcript): string =>
    JSON.stringify([entries, ending.kind === "stopped" ? ending.problem.kind : ending]);
  return gist(a) === gist(b);
}

/** If the steps have no `end`, adds one that copies the last step. */
function closed(steps: Step[]): Step[] {
  const last = steps.at(-1);
  if (!last || last.kind === "end") return steps;
  const { line, depth, frames, things, shown } = last;
  return [...steps, { kind: "end", line, depth, frames, things, shown }];
}

/** Probes make a file several times as deep, which may be more than the host can read. */
function unlessTooDeep<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isStackOverflow(error)) return undefined;
    throw error;
  }
}

/** Runs a program as `run` does, and gives every step of the way, with the program if it compiled. */
export async function trace(
  compile: Compile,
  sandbox: Sandbox,
  request: TraceRequest,
): Promise<Trace & { program?: Program }> {
  const { source, helpers = [] } = request;
  let javaScript = { code: "", map: "" };
  const compiled = await compile(source, (code, map) => {
    javaScript = { code, map };
    return instrument(code, map);
  });
  if (!compiled.ok) return { entries: [], ending: { kind: "stopped", problem: compiled.problem }, steps: [] };
  const ordinary = new Session(sandbox, compiled.program, helpers);
  const transcript = runSession(ordinary, request);

  const names = ["prompt", ...helpers.map(({ name }) => name)];
  const probed = unlessTooDeep(() => addTracing(javaScript.code, javaScript.map, names));
  if (!probed) return { ...transcript, steps: [], capped: "size", program: compiled.program };
  const { program, table } = probed;
  const steps = new Steps(sandbox);
  const send: (command: TracerCommand) => void = sandbox.startTracer((step) =>
    steps.receive(step as Step | null),
  );
  send({ op: "table", table });
  const start = { realm: sandbox.snapshot(), skips: ordinary.skips, fuelToReach: FUEL_TO_REACH };
  const fuel = (request.fuel ?? LIMITS.fuelPerTurn) + FUEL_FOR_PROBES;
  const traced = runSession(
    new Session(sandbox, program, helpers, start),
    { ...request, fuel },
    (entries) => {
      steps.entries = entries;
      send({ op: "start" });
    },
  );

  if (!steps.capped && !agrees(traced, transcript)) steps.capped = "size";
  if (!steps.capped && !isRunaway(traced.ending)) {
    sandbox.fuel = FUEL_TO_DESCRIBE;
    try {
      send({ op: "end", finished: traced.ending.kind === "finished" });
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
    }
  }
  const { ending } = transcript;
  const line = ending.kind === "stopped" && isRunaway(ending) ? ending.problem.line : undefined;
  const cycle = line === undefined ? undefined : findCycle(steps.list, line, source);
  const shown = cycle ? stepsToShow(steps.list, cycle) : steps.list;
  return { ...transcript, steps: closed(shown), capped: steps.capped, cycle, program: compiled.program };
}
