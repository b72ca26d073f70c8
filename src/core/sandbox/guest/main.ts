/** Runs inside QuickJS, beside the learner's code. It holds no test and no reference. */
import { readCells } from "../cells.ts";
import type { Command, CompiledFile, FileReply, PlainCall, Probes } from "../protocol.ts";
import { callFunction, makeObject, seekSharedParts, useMember } from "./calls.ts";
import { structuredClone } from "./clone.ts";
import { createConsole } from "./console.ts";
import { decode, quoted } from "./encode.ts";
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

function describe(error: unknown, isDeliberate = false): string {
  const { name, message, stack } =
    error instanceof NativeError ? error : { name: "Thrown", message: inspect(error), stack: "" };
  return `{"thrown":{"name":${quoted(name)},"message":${quoted(message)},"stack":${quoted(stack)}${isDeliberate ? ',"deliberate":true' : ""}}}`;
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

  const probes: Probes = {
    watching: false,
    thrown: undefined,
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

  function obey(command: Command | PlainCall, attached: unknown): string {
    if (isArray(command)) return callFunction(cells, scope[command[0]], command[1], true);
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
        return callFunction(cells, scope[command.name], decode(command.args) as unknown[]);
      case "new":
        return makeObject(cells, scope[command.name], decode(command.args) as unknown[]);
      case "method":
      case "field":
        return useMember(cells, command.op, command.name, decode(command.args) as unknown[]);
      case "watch":
        watched = command.names;
        seekSharedParts(command.parts);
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
      return json
        ? obey(parse(json), attached)
        : callFunction(cells, scope[attached as string], readCells(cells));
    } catch (error) {
      return describe(error, error === probes.thrown);
    }
  };
}
