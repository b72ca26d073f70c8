import { signal } from "@preact/signals";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { Replay } from "../../../core/checks/report.ts";
import type { Chance, Compiled, Ending, Entry, Helper, RunRequest } from "../../../core/sandbox/types.ts";
import { compile, run } from "../../engine/client.ts";

export interface SessionState {
  /** Counts the runs, so that each gets a fresh console. */
  number: number;
  entries: Entry[];
  /** While `busy`, this is still the ending of the turn before. */
  ending?: Ending | { kind: "interrupted" } | { kind: "failed"; message: string };
  busy: boolean;
  note?: string;
  /** The learner has lifted the limit on work, for the rest of this run. */
  keepsGoing?: boolean;
  /** The text that is being run, when it came from an editor. */
  source?: string;
  replay?: Replay;
}

/** What to run. It may have to be fetched or compiled first. */
export interface Launch {
  prepare(signal: AbortSignal): Promise<{ compiled: Compiled; helpers: readonly Helper[] }>;
  source?: string;
  /** Starts from a test's input, and goes on from there. */
  replay?: Replay;
}

/** One console's program. A component that calls `state` or `isRunning` renders again when they change. */
export interface ConsoleSession {
  state(): SessionState | undefined;
  isRunning(): boolean;
  /** All that it takes to play the run on the console again. */
  inputs(): Replay | undefined;
  start(launch: Launch): void;
  answer(text: string): void;
  /** Plays the same run again, with no limit on work. */
  keepGoing(): void;
  retry(): void;
  stop(): void;
  close(): void;
}

export function launchOf(
  source: string,
  loadHelpers: () => Promise<readonly Helper[]>,
  replay?: Replay,
): Launch {
  async function prepare(signal: AbortSignal): ReturnType<Launch["prepare"]> {
    const [compiled, helpers] = await Promise.all([compile(source, signal), loadHelpers()]);
    return { compiled, helpers };
  }
  return { prepare, source, replay };
}

export const newChance = (): Chance => ({ seed: Math.floor(Math.random() * 2 ** 31) });

export function createSession(): ConsoleSession {
  const state = signal<SessionState | undefined>(undefined);
  let runs = 0;
  let turn = new AbortController();
  let request: RunRequest | undefined;
  let retry = (): void => undefined;

  function update(change: Partial<SessionState>): void {
    const now = state.peek();
    if (now) state.value = { ...now, ...change };
  }

  /** Only the latest turn may reach the console. */
  async function takeTurn(play: (signal: AbortSignal) => Promise<Partial<SessionState>>): Promise<void> {
    turn.abort();
    turn = new AbortController();
    const { signal } = turn;
    retry = () => {
      update({ ending: undefined });
      void takeTurn(play);
    };
    update({ busy: true });
    const outcome = await play(signal).catch(
      (error: unknown): Partial<SessionState> => ({ ending: { kind: "failed", message: messageOf(error) } }),
    );
    if (!signal.aborted) update({ ...outcome, busy: false });
  }

  function start({ prepare, source, replay }: Launch): void {
    request = undefined;
    state.value = { number: ++runs, entries: [], busy: true, source, replay };
    void takeTurn(async (signal) => {
      const { compiled, helpers } = await prepare(signal);
      signal.throwIfAborted();
      if (!compiled.ok) return { ending: { kind: "stopped", problem: compiled.problem } };
      request = { program: compiled.program, helpers, chance: newChance(), answers: [], ...replay };
      return run(request, signal);
    });
  }

  function playOn(next: RunRequest): void {
    request = next;
    void takeTurn((signal) => run(next, signal));
  }

  function answer(text: string): void {
    if (request) playOn({ ...request, answers: [...request.answers, text] });
  }

  function keepGoing(): void {
    update({ ending: undefined, keepsGoing: true });
    if (request) playOn({ ...request, keepsGoing: true });
  }

  function isRunning(): boolean {
    return state.value?.busy === true || state.value?.ending?.kind === "waiting";
  }

  return {
    state: () => state.value,
    isRunning,
    inputs(): Replay | undefined {
      if (!request || !state.peek()) return undefined;
      const { call, chance, answers, fuel, files } = request;
      return { call, chance, answers: [...answers], fuel, files };
    },
    start,
    answer,
    keepGoing,
    retry: () => retry(),
    stop(): void {
      turn.abort();
      if (isRunning()) update({ busy: false, ending: { kind: "interrupted" } });
    },
    close(): void {
      turn.abort();
      state.value = undefined;
    },
  };
}
