/**
 * The raw interface of the pinned QuickJS binary. Its own JavaScript wrapper reads the host's clock, time zone
 * and language, and catches what host functions throw, so the sandbox links the binary itself.
 */

/** The names below are minified, and hold for this binary alone. */
export const QUICKJS_SHA256 = "105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232";
/** The custom section that holds the bundled `guest/` script. */
export const GUEST_SECTION = "guest";
/** The custom section that holds `guest/tracer/`. */
export const TRACER_SECTION = "tracer";

export type Pointer = number;

interface Functions {
  initialise(): void;
  malloc(size: number): Pointer;
  free(pointer: Pointer): void;
  newRuntime(): Pointer;
  setMaxStackSize(runtime: Pointer, bytes: number): void;
  enableInterrupts(runtime: Pointer): void;
  newContext(runtime: Pointer, intrinsics: number): Pointer;
  getUndefined(): Pointer;
  newNumber(context: Pointer, value: number): Pointer;
  newString(context: Pointer, text: Pointer): Pointer;
  newArrayBuffer(context: Pointer, bytes: Pointer, length: number): Pointer;
  newFunction(context: Pointer, name: Pointer, length: number, isConstructor: number, id: number): Pointer;
  getString(context: Pointer, value: Pointer): Pointer;
  getArgument(list: Pointer, index: number): Pointer;
  freeString(context: Pointer, text: Pointer): void;
  freeValue(context: Pointer, value: Pointer): void;
  evaluate(
    context: Pointer,
    code: Pointer,
    length: number,
    file: Pointer,
    detectModule: number,
    flags: number,
  ): Pointer;
  call(context: Pointer, callee: Pointer, self: Pointer, count: number, list: Pointer): Pointer;
  /** The exception that `value` stands for, or 0. */
  resolveException(context: Pointer, value: Pointer): Pointer;
  isJobPending(runtime: Pointer): number;
  runPendingJobs(runtime: Pointer, most: number, lastContext: Pointer): Pointer;
}

export interface QuickJs extends Functions {
  stackPointer: { value: number };
  fuel: { value: number };
}

export const MINIFIED_EXPORTS: Record<keyof Functions, string> = {
  initialise: "u",
  malloc: "v",
  free: "M",
  newRuntime: "K",
  setMaxStackSize: "D",
  enableInterrupts: "Fa",
  newContext: "N",
  getUndefined: "E",
  newNumber: "Y",
  newString: "_",
  newArrayBuffer: "X",
  newFunction: "Da",
  getString: "$",
  getArgument: "Ea",
  freeString: "S",
  freeValue: "P",
  evaluate: "pa",
  call: "ma",
  resolveException: "na",
  isJobPending: "fa",
  runPendingJobs: "ga",
};

/** All that the binary can ask of the outside world. */
export interface World {
  memory: WebAssembly.Memory;
  now(): number;
  outOfMemory(): never;
  /** Called after every 10,000 jumps and calls. */
  poll(): void;
  callHost(id: number, args: Pointer): Pointer;
}

const UTC_OFFSET_FIELD = 36;

export function importsFor(world: World): WebAssembly.Imports {
  const zero = (...pointers: Pointer[]): number => {
    const view = new DataView(world.memory.buffer);
    for (const pointer of pointers) view.setInt32(pointer, 0, true);
    return 0;
  };
  const abort = (): never => {
    throw new WebAssembly.RuntimeError("QuickJS aborted");
  };
  const ignore = (): number => 0;
  const links = {
    a: world.memory,
    b: abort, // assertion failed
    c: abort, // write to a file
    d: abort, // close a file
    e: ignore, // read the environment
    f: zero, // size of the environment
    g: abort, // resolve a module
    h: abort, // load a module
    i: () => {
      world.poll();
      return 0;
    }, // should interrupt
    j: ignore, // set a timer
    k: world.outOfMemory, // grow the heap
    l: ignore, // clear keep-alives
    m: (_time: bigint, fields: Pointer) => zero(fields + UTC_OFFSET_FIELD), // local time
    n: (offset: Pointer, daylight: Pointer) => zero(offset, daylight), // time zone
    o: abort, // seek in a file
    p: world.now,
    q: abort,
    r: abort, // exit
    s: (_context: Pointer, _self: Pointer, _count: number, args: Pointer, id: number) =>
      world.callHost(id, args),
    t: ignore, // release a host function
  };
  return { a: links };
}
