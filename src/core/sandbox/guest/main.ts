/** Runs inside QuickJS, beside the learner's code. It holds no test and no reference. */
import { blankList, readCells, writeCells } from "../cells.ts";
import {
  type Command,
  type CompiledFile,
  type FileReply,
  PLAIN_RESULT,
  type PlainCall,
  type Probes,
  REUSE,
  type Reuse,
} from "../protocol.ts";
import { structuredClone } from "./clone.ts";
import { createConsole } from "./console.ts";
import { decode, encode, encodeList, quoted } from "./encode.ts";
import { inspect } from "./inspect.ts";
import { installIntl } from "./intl.ts";

type Send = (json: string) => string;

// Captured before the program runs. As in `encode.ts`, nothing here may look up a global or a prototype after that.
const { parse } = JSON;
const { hasOwn } = Object;
const { apply } = Reflect;
const { isArray } = Array;
const { includes } = Array.prototype;
const NativeError = Error;
const globals = globalThis as Record<string, unknown>;

/** Replies are the JSON of a `Reply`. */
const DONE = "{}";

function describe(error: unknown): string {
  const { name, message, stack } =
    error instanceof NativeError ? error : { name: "Thrown", message: inspect(error), stack: "" };
  return `{"thrown":{"name":${quoted(name)},"message":${quoted(message)},"stack":${quoted(stack)}}}`;
}

const has = (list: readonly unknown[], item: unknown): boolean => apply(includes, list, [item]);

/** `"Hello " + getName` shows a function's text. The real one holds the probes, and differs between compilers. */
function hideFunctionBodies(): void {
  const { toString: realText } = Function.prototype;
  Function.prototype.toString = function (this: { name: string }): string {
    const isClass = /^class\b/.test(apply(realText, this, []));
    return isClass ? `class ${this.name} { … }` : `function ${this.name}() { … }`;
  };
}

export function install(
  print: Send,
  ask: Send,
  random: () => number,
  entered: Send,
  read: Send,
  marksBuffer: ArrayBuffer,
  cellsBuffer: ArrayBuffer,
): (json: string | undefined, attached: unknown) => string {
  const cells = new Int32Array(cellsBuffer);
  const marks = new Int32Array(marksBuffer);
  const helperMarks = new Int32Array(marks.length);
  const files: CompiledFile[] = [];
  let scope: Record<string, unknown> = {};
  let skipped: number[] = [];
  let watched: readonly string[] = [];
  let lost: string | undefined;
  let lastResult: unknown;

  const probes: Probes = {
    watching: false,
    begin(statement) {
      marks[0] = statement;
      return !has(skipped, statement);
    },
    enter(name) {
      if (has(watched, name)) entered(quoted(name));
    },
    lose(error) {
      lost ??= describe(error);
    },
    readFile(name) {
      const reply: FileReply = parse(read(typeof name === "string" ? quoted(name) : "null"));
      if (reply[0] === null) throw new NativeError(reply[1]);
      return reply[0];
    },
  };

  globals.console = createConsole((text) => print(quoted(text)));
  globals.prompt = function prompt(message: unknown = ""): string {
    return parse(ask(quoted(message)));
  };
  globals.structuredClone = structuredClone;
  Math.random = random;
  hideFunctionBodies();
  installIntl();

  function reuseOf(value: unknown, args: unknown[]): Reuse | undefined {
    if (typeof value !== "object" || value === null) return undefined;
    if (value === lastResult) return REUSE.lastResult;
    lastResult = value;
    return has(args, value) ? REUSE.argument : undefined;
  }

  /** An empty reply means that it is in the cells. */
  function call(name: string, args: unknown[], isPlain = false): string {
    const callee = scope[name];
    if (typeof callee !== "function") return '{"missing":true}';
    const value: unknown = apply(callee, undefined, args);
    if (isPlain && (typeof value === "string" || typeof value === "boolean"))
      return PLAIN_RESULT + encode(value);
    const reused = reuseOf(value, args);
    const results = blankList(args.length + 2);
    results[0] = reused;
    results[1] = value;
    for (let index = 0; index < args.length; index++) results[index + 2] = args[index];
    if (writeCells(cells, results)) return "";
    return `{${reused ? `"reused":${reused},` : ""}"value":${encode(value)},"args":${encodeList(args, args.length)}}`;
  }

  function obey(command: Command | PlainCall, attached: unknown): string {
    if (isArray(command)) return call(command[0], command[1], true);
    switch (command.op) {
      case "add":
        files.push(attached as CompiledFile);
        return DONE;
      case "load": {
        skipped = command.skip;
        const file = files[command.file] as CompiledFile;
        const share = hasOwn(command, "share") && command.share;
        scope = file(probes, share ? helperMarks : marks);
        if (share) globals[share] = scope[share];
        return DONE;
      }
      case "call":
        return call(command.name, decode(command.args) as unknown[]);
      case "watch":
        watched = command.names;
        probes.watching = watched.length > 0;
        return DONE;
      case "describe":
        return describe(attached);
      case "settle":
        return lost ?? DONE;
      case "where":
        return describe(new NativeError());
    }
  }

  // With no `json`, `attached` names a function to call, and its arguments are in the cells.
  return (json, attached) => {
    try {
      return json ? obey(parse(json), attached) : call(attached as string, readCells(cells));
    } catch (error) {
      return describe(error);
    }
  };
}
