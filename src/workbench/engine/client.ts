import type { Remote } from "comlink";
import { faultReport, type Report } from "../../checks/report.ts";
import type { Pack } from "../../packs/pack.ts";
import type { Trace, TraceRequest } from "../../sandbox/trace/types.ts";
import type { Compiled, RunRequest, Transcript } from "../../sandbox/types.ts";
import { goesFirst } from "./background.ts";
import { abortable, type Connection, connect, type Part } from "./connection.ts";
import { DownloadError } from "./downloads.ts";
import type { Engine } from "./worker.ts";

// A page has one worker. To stop a call, abort its signal: the calls of other workbenches go on.

/** Work is metered, so only a broken engine ever meets this. */
const WATCHDOG_MS = 60_000;
/** Most calls end sooner than a new worker could start, so a stopped one gets this long to do so. */
const GRACE_MS = 300;
const NEVER = new AbortController().signal;

let current: Connection | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Given to the calls that were waiting for a worker which another call had to end. */
class Replaced extends Error {}

async function connectionWith(part: Part): Promise<Connection> {
  if (!current || current.closed.aborted) current = connect();
  const connection = current;
  try {
    await connection.load(part);
    return connection;
  } catch (error) {
    if (error instanceof Replaced) return connectionWith(part);
    throw error;
  }
}

type Job<T> = (engine: Remote<Engine>) => Promise<T>;

async function supervise<T>(part: Part, job: Job<T>, signal: AbortSignal): Promise<T> {
  signal.throwIfAborted();
  const connection = await connectionWith(part);
  signal.throwIfAborted();
  const endAfter = (ms: number): ReturnType<typeof setTimeout> =>
    setTimeout(() => connection.close(new Replaced("It gave no answer for a whole minute.")), ms);
  const timers = [endAfter(WATCHDOG_MS)];
  const stop = (): void => void timers.push(endAfter(GRACE_MS));
  signal.addEventListener("abort", stop);
  try {
    return await abortable(job(connection.engine), connection.closed);
  } catch (error) {
    connection.close(new Replaced());
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
    timers.forEach(clearTimeout);
  }
}

async function inTurn<T>(part: Part, job: Job<T>, signal: AbortSignal): Promise<T> {
  // Downloads wait outside the queue, so that a game can be played while the compiler arrives.
  await abortable(connectionWith(part), signal);
  const result = queue.then(() => supervise(part, job, signal));
  queue = result.catch(() => undefined);
  return abortable(result, signal);
}

function enqueue<T>(part: Part, job: Job<T>, signal: AbortSignal): Promise<T> {
  return goesFirst(inTurn(part, job, signal));
}

export function run(request: RunRequest, signal: AbortSignal = NEVER): Promise<Transcript> {
  return enqueue("sandbox", (engine) => engine.run(request), signal);
}

export function compile(source: string, signal: AbortSignal = NEVER): Promise<Compiled> {
  return enqueue<Compiled>("compiler", (engine) => engine.compile(source), signal);
}

export function trace(request: TraceRequest, signal: AbortSignal = NEVER): Promise<Trace> {
  return enqueue<Trace>("tracer", (engine) => engine.trace(request), signal);
}

/** Rejects only when stopped or when a download fails. Any other trouble is a report of a fault. */
export async function check(pack: Pack, source: string, signal: AbortSignal = NEVER): Promise<Report> {
  try {
    return await enqueue("checker", (engine) => engine.check(pack, source), signal);
  } catch (error) {
    if (signal.aborted || error instanceof DownloadError) throw error;
    return faultReport(pack.id, messageOf(error));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

async function loadUpTo(last: Part): Promise<void> {
  const parts: Part[] = ["sandbox", "compiler", "checker"];
  for (const part of parts.slice(0, parts.indexOf(last) + 1)) await connectionWith(part);
}

/** Loads the engine in the background, as far as this part. A failure is left for the first real call to meet. */
export function warmUp(last: Part): Promise<void> {
  return goesFirst(loadUpTo(last)).catch(() => undefined);
}
