import { CELL_COUNT, readCells, writeCells } from "./cells.ts";
import { COUNTED_LOOPS, isStackOverflow, LIMITS } from "./limits.ts";
import {
  type Command,
  type FileReply,
  HOST_FUNCTIONS,
  PLAIN_RESULT,
  type PlainCall,
  type Reply,
} from "./protocol.ts";
import { GUEST_SECTION, importsFor, type Pointer, type QuickJs, TRACER_SECTION } from "./quickjs.ts";
import { readText, writeText } from "./utf8.ts";

/** What the running program is connected to. Any of these may throw `Halt`. */
export interface Host {
  print(text: string): void;
  prompt(text: string): string;
  random(): number;
  entered(name: string): void;
  read(name: string | null): FileReply;
  /** Called now and then while the program works. */
  poll(): void;
}

/** Ends a run from outside. It unwinds the WebAssembly itself, so no `catch` in the program can see it. */
export class Halt {
  readonly reason: "endless" | "memory" | "depth" | "output" | "turns" | "waiting";
  constructor(reason: Halt["reason"]) {
    this.reason = reason;
  }
}

/** The realm at one moment. Restoring it is how every run gets a new realm without a new instance. */
export interface Snapshot {
  statics: Uint8Array;
  heap: Uint8Array;
}

const PAGE_BYTES = 65_536;
const C_STACK_BYTES = 5 * 1024 * 1024;
const LARGER_THAN_ANY_GAP = 16 * 1024 * 1024;
export const UNMETERED = 2 ** 31 - 1;
const HOST_CALL_FEE = 50;
const TRACER_REPORT = HOST_FUNCTIONS.length + 1;
const START_TIME = Date.UTC(2026, 0, 1);
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One metered QuickJS. After a `Halt` it must be restored before it is used again. */
export class Sandbox {
  host: Host | undefined;
  /** The realm with the guest script and nothing else. */
  readonly empty: Snapshot;
  /** See `CompiledFile`. */
  readonly marks: Int32Array;
  readonly #cells: Int32Array;
  readonly #vm: QuickJs;
  readonly #bytes: Uint8Array;
  readonly #words: Uint32Array;
  readonly #stackTop: Pointer;
  readonly #runtime: Pointer;
  readonly #context: Pointer;
  readonly #argumentList: Pointer;
  readonly #guest: Pointer;
  readonly #engine: WebAssembly.Module;
  #clock = START_TIME;
  #onReport: ((report: unknown) => void) | undefined;

  constructor(engine: WebAssembly.Module) {
    const pages = LIMITS.memoryBytes / PAGE_BYTES;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const imports = importsFor({
      memory,
      now: () => this.#clock++,
      outOfMemory: () => {
        throw new Halt("memory");
      },
      poll: () => this.host?.poll(),
      callHost: (id, args) => this.#callHost(id, args),
    });
    const vm = new WebAssembly.Instance(engine, imports).exports as unknown as QuickJs;
    vm.initialise();
    this.#vm = vm;
    this.#engine = engine;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#words = new Uint32Array(memory.buffer);
    this.#stackTop = vm.stackPointer.value;
    this.#runtime = vm.newRuntime();
    vm.setMaxStackSize(this.#runtime, LIMITS.stackBytes);
    vm.enableInterrupts(this.#runtime);
    this.#context = vm.newContext(this.#runtime, 0);
    this.#argumentList = vm.malloc(32);

    const share = (count: number): Int32Array =>
      new Int32Array(memory.buffer, vm.malloc(count * 4), count).fill(0);
    this.marks = share(COUNTED_LOOPS + 1);
    this.#cells = share(CELL_COUNT);
    this.#guest = this.#call(this.#script(GUEST_SECTION), [
      ...HOST_FUNCTIONS.map((name, id) => vm.newFunction(this.#context, this.#write(name), 0, 0, id + 1)),
      ...[this.marks, this.#cells].map((shared) =>
        vm.newArrayBuffer(this.#context, shared.byteOffset, shared.byteLength),
      ),
    ]);
    this.empty = this.snapshot();
  }

  get fuel(): number {
    return this.#vm.fuel.value;
  }

  set fuel(amount: number) {
    this.#vm.fuel.value = amount;
  }

  /** Whether anything has asked for the time since the realm was restored. */
  get hasReadClock(): boolean {
    return this.#clock !== START_TIME;
  }

  snapshot(): Snapshot {
    this.fuel = UNMETERED;
    // A block too large for any gap lands just past everything that is in use.
    const heapEnd = this.#vm.malloc(LARGER_THAN_ANY_GAP);
    this.#vm.free(heapEnd);
    return {
      statics: this.#bytes.slice(0, this.#stackTop - C_STACK_BYTES),
      heap: this.#bytes.slice(this.#stackTop, heapEnd),
    };
  }

  restore({ statics, heap }: Snapshot): void {
    this.#bytes.set(statics);
    this.#bytes.set(heap, this.#stackTop);
    this.#vm.stackPointer.value = this.#stackTop;
    this.#clock = START_TIME;
  }

  /** Starts a new realm with the tracer in it. Gives a function that sends it a command, here or in a snapshot. */
  startTracer(onReport: (report: unknown) => void): (command: unknown) => void {
    this.restore(this.empty);
    this.fuel = UNMETERED;
    this.#onReport = onReport;
    const report = this.#vm.newFunction(this.#context, this.#write("report"), 0, 0, TRACER_REPORT);
    const tracer = this.#call(this.#script(TRACER_SECTION), [report]);
    return (command) => void this.#call(tracer, [this.#newString(JSON.stringify(command))]);
  }

  /** Parses a compiled file and hands it to the guest. Its name appears in stack traces. */
  add(code: string, name: string): Reply {
    return this.#guarded(() => {
      const file = this.#evaluate(code, name);
      const error = this.#vm.resolveException(this.#context, file);
      return error ? this.#send({ op: "describe" }, error) : this.#send({ op: "add" }, file);
    });
  }

  /** Throws `Halt` when the program passes a limit. */
  send(command: Command): Reply {
    return this.#guarded(() => {
      const reply = this.#send(command);
      if (reply.thrown || command.op === "where" || !this.#vm.isJobPending(this.#runtime)) return reply;
      this.#vm.runPendingJobs(this.#runtime, -1, this.#argumentList);
      return { ...reply, ...this.#send({ op: "settle" }) };
    });
  }

  #guarded(action: () => Reply): Reply {
    try {
      return action();
    } catch (error) {
      if (isStackOverflow(error)) throw new Halt("depth");
      // With fuel left, the program has found a flaw in QuickJS. The next realm is restored, and so is sound.
      if (error instanceof WebAssembly.RuntimeError) throw new Halt(this.fuel < 0 ? "endless" : "memory");
      throw error;
    }
  }

  #send(command: Command, attached: Pointer = this.#vm.getUndefined()): Reply {
    const isInCells = command.op === "call" && writeCells(this.#cells, command.args);
    const text = this.#newString(isInCells ? command.name : JSON.stringify(shortened(command)));
    const result = this.#call(this.#guest, isInCells ? [attached, text] : [text, attached]);
    const reply = this.#readReply(result, command);
    this.#vm.freeValue(this.#context, text);
    this.#vm.freeValue(this.#context, result);
    return reply;
  }

  #readReply(result: Pointer, command: Command): Reply {
    if (this.#vm.resolveException(this.#context, result)) return UNREADABLE;
    const json = this.#readString(result);
    if (json.length > LIMITS.resultCharacters) return TOO_BIG;
    if (command.op === "call" && json.startsWith(PLAIN_RESULT))
      return { value: JSON.parse(json.slice(1)), args: command.args };
    if (json !== "") return JSON.parse(json);
    const [reused, value, ...args] = readCells(this.#cells);
    return { reused, value, args } as Reply;
  }

  #callHost(id: number, args: Pointer): Pointer {
    if (id === TRACER_REPORT) {
      this.#onReport?.(this.#readArgument(args));
      return 0;
    }
    const name = HOST_FUNCTIONS[id - 1];
    if (!this.host || !name) throw new Halt("waiting");
    this.fuel -= HOST_CALL_FEE;
    if (name === "random") return this.#vm.newNumber(this.#context, this.host.random());
    const answer = this.host[name](this.#readArgument<string>(args));
    return answer === undefined ? 0 : this.#newString(JSON.stringify(answer));
  }

  #readArgument<T>(args: Pointer): T {
    return JSON.parse(this.#readString(this.#vm.getArgument(args, 0)));
  }

  #script(section: string): Pointer {
    const [script] = WebAssembly.Module.customSections(this.#engine, section);
    return this.#evaluate(decoder.decode(script), section);
  }

  #evaluate(code: string, name: string): Pointer {
    const length = encoder.encode(code).length;
    return this.#vm.evaluate(this.#context, this.#write(code), length, this.#write(name), 0, 0);
  }

  #call(callee: Pointer, args: Pointer[]): Pointer {
    this.#words.set(args, this.#argumentList / 4);
    return this.#vm.call(this.#context, callee, this.#vm.getUndefined(), args.length, this.#argumentList);
  }

  #write(text: string): Pointer {
    const capacity = text.length * 3;
    const at = this.#vm.malloc(capacity + 1);
    this.#bytes[at + writeText(text, this.#bytes, at, capacity)] = 0;
    return at;
  }

  #newString(text: string): Pointer {
    const at = this.#write(text);
    const value = this.#vm.newString(this.#context, at);
    this.#vm.free(at);
    return value;
  }

  #readString(value: Pointer): string {
    const at = this.#vm.getString(this.#context, value);
    const text = readText(this.#bytes, at);
    this.#vm.freeString(this.#context, at);
    return text;
  }
}

function shortened(command: Command): Command | PlainCall {
  const isPlain = command.op === "call" && command.args.every((arg) => typeof arg !== "object");
  return isPlain ? [command.name, command.args] : command;
}

const errorReply = (message: string): Reply => ({ thrown: { name: "Error", message, stack: "" } });
/** For a program that throws something which throws again when it is described. */
const UNREADABLE = errorReply("the result could not be read");
const TOO_BIG = errorReply("the result is far too big to check");
