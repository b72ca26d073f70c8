/** Runs inside QuickJS, beside the learner's code. It holds no test and no reference. */
import { readCells, writeCells } from "../cells.ts";
import {
  type Command,
  type CompiledFile,
  PLAIN_RESULT,
  type PlainCall,
  type Probes,
  REUSE,
  type Reply,
  type Reuse,
  type Thrown,
} from "../protocol.ts";
import { decode } from "../values.ts";
import { createConsole } from "./console.ts";
import { encode } from "./encode.ts";
import { inspect } from "./inspect.ts";
import { installIntl } from "./intl.ts";

type Send = (json: string) => string;

// Captured before the program runs, so that it cannot garble the replies by replacing them.
const { parse, stringify } = JSON;
const { apply } = Reflect;
const { isArray } = Array;
const NativeError = Error;
const globals = globalThis as Record<string, unknown>;

function describe(error: unknown): Thrown {
  if (error instanceof NativeError) {
    return { name: `${error.name}`, message: `${error.message}`, stack: `${error.stack}` };
  }
  return { name: "Thrown", message: inspect(error), stack: "" };
}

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
  let lost: Thrown | undefined;
  let lastResult: unknown;

  const probes: Probes = {
    watching: false,
    begin(statement) {
      marks[0] = statement;
      return !skipped.includes(statement);
    },
    enter(name) {
      if (watched.includes(name)) entered(stringify(name));
    },
    lose(error) {
      lost ??= describe(error);
    },
  };

  globals.console = createConsole((text) => print(stringify(text)));
  globals.prompt = function prompt(message: unknown = ""): string {
    return parse(ask(stringify(`${message}`)));
  };
  Math.random = random;
  hideFunctionBodies();
  installIntl();

  function reuseOf(value: unknown, args: unknown[]): Reuse | undefined {
    if (typeof value !== "object" || value === null) return undefined;
    if (value === lastResult) return REUSE.lastResult;
    lastResult = value;
    return args.includes(value) ? REUSE.argument : undefined;
  }

  /** A string result is sent as it is. An empty one means that the reply is in the cells. */
  function call(name: string, args: unknown[], isPlain = false): Reply | string {
    const callee = scope[name];
    if (typeof callee !== "function") return { missing: true };
    const value: unknown = apply(callee, undefined, args);
    if (isPlain && (typeof value === "string" || typeof value === "boolean"))
      return PLAIN_RESULT + stringify(value);
    const reused = reuseOf(value, args);
    const results = [reused, value];
    for (let index = 0; index < args.length; index++) results[index + 2] = args[index];
    if (writeCells(cells, results)) return "";
    return { reused, value: encode(value), args: args.map((arg) => encode(arg)) };
  }

  function obey(command: Command | PlainCall, attached: unknown): Reply | string {
    if (isArray(command)) return call(command[0], command[1], true);
    switch (command.op) {
      case "add":
        files.push(attached as CompiledFile);
        return {};
      case "load": {
        skipped = command.skip;
        const file = files[command.file] as CompiledFile;
        scope = file(probes, command.share ? helperMarks : marks);
        if (command.share) globals[command.share] = scope[command.share];
        return {};
      }
      case "call":
        return call(command.name, command.args.map(decode));
      case "watch":
        watched = command.names;
        probes.watching = watched.length > 0;
        return {};
      case "describe":
        return { thrown: describe(attached) };
      case "settle":
        return { thrown: lost };
      case "where":
        return { thrown: describe(new NativeError()) };
    }
  }

  // With no `json`, `attached` names a function to call, and its arguments are in the cells.
  return (json, attached) => {
    try {
      const reply = json ? obey(parse(json), attached) : call(attached as string, readCells(cells));
      return typeof reply === "string" ? reply : stringify(reply);
    } catch (error) {
      return stringify({ thrown: describe(error) });
    }
  };
}
