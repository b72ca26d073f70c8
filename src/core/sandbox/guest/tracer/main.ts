/** Runs inside QuickJS, in traced runs only. It is a script of its own, so other runs pay nothing for it. */
import {
  type Activation,
  FRAME,
  type ProbeSite,
  type ProbeTable,
  TRACE_LIMITS,
  TRACER,
  type TraceProbes,
  type TracerCommand,
} from "../../trace/protocol.ts";
import type { Frame, Scope, Step } from "../../trace/types.ts";
import { Heap, noteProxies } from "./values.ts";

const { parse, stringify } = JSON;

const top: Activation = { id: 0, name: "", depth: 0, readers: [] };
const stack: Activation[] = [top];
let table: ProbeTable = { sites: [], scopes: [] };
let calls = 0;
let isRecording = false;
let decided: Step["decided"];

function describeFrames(heap: Heap): Frame[] {
  let variablesLeft: number = TRACE_LIMITS.variables;
  function describe({ id, name, site, readers }: Activation): Frame {
    const scopes = (site?.scopes ?? []).map((scope, level): Scope => {
      const { label = "", names = [] } = table.scopes[scope] ?? {};
      const read = readers[level];
      const variables: Scope["variables"] = [];
      for (let position = 0; read && position < names.length && variablesLeft-- > 0; position++) {
        try {
          variables.push([names[position] ?? "", heap.describe(read(position))]);
        } catch {
          // Its declaration has not run, so the variable does not exist yet.
        }
      }
      return { id: scope, label, variables };
    });
    return { id, name, line: site?.line ?? 0, scopes };
  }
  const latest = stack.slice(stack.length > TRACE_LIMITS.frames ? 1 - TRACE_LIMITS.frames : 1);
  // The latest call is described first, since it matters most when there is not room for everything.
  return [top, ...latest].reverse().map(describe).reverse();
}

/**
 * Makes `frame` the latest call. Any calls above it were ended by an exception. One that is not on the stack is a
 * generator or an async function that has resumed.
 */
function resume(frame: Activation): void {
  if (stack[frame.depth] !== frame) frame.depth = stack.push(frame) - 1;
  stack.length = frame.depth + 1;
}

function drop(frame: Activation): void {
  if (frame !== top && stack[frame.depth] === frame) stack.length = frame.depth;
}

const latest = (): Activation => stack[stack.length - 1] ?? top;

/** `report` gets null as the work on a step begins, so that the host does not charge that work to the program. */
export function install(report: (json: string) => void): (json: string) => void {
  function record(site: ProbeSite | undefined, value?: unknown): void {
    if (!isRecording || !site || site.kind === "quiet") return;
    report("null");
    const { kind, line, helper, loop } = site;
    const heap = new Heap();
    const step: Omit<Step, "shown"> = {
      kind,
      line,
      helper,
      loop,
      decided,
      depth: stack.length - 1,
      value: kind === "return" || kind === "helper" ? heap.describe(value) : undefined,
      frames: describeFrames(heap),
      things: heap.things,
    };
    heap.explore();
    decided = undefined;
    report(stringify(step));
  }

  const probes: TraceProbes = {
    at(frame, index, reader) {
      const site = table.sites[index];
      resume(frame);
      frame.site = site;
      frame.readers[(site?.scopes.length ?? 1) - 1] = reader;
      record(site);
    },
    enter(index, reader) {
      const frame: Activation = { id: ++calls, name: table.sites[index]?.name ?? "", depth: 0, readers: [] };
      probes.at(frame, index, reader);
      return frame;
    },
    leave(frame, index, value) {
      resume(frame);
      frame.site = table.sites[index];
      frame.returned = true;
      record(frame.site, value);
      drop(frame);
      return value;
    },
    helped(index, value) {
      record(table.sites[index], value);
      return value;
    },
    decide(line, value) {
      if (isRecording) decided = { line, holds: !!value };
      return value;
    },
    suspend(value) {
      drop(latest());
      return value;
    },
    tidied(frame) {
      if (frame.returned) drop(frame);
    },
  };
  Object.defineProperties(globalThis, { [TRACER]: { value: probes }, [FRAME]: { value: top } });
  noteProxies();

  return (json) => {
    const command: TracerCommand = parse(json);
    if (command.op === "table") table = command.table;
    else if (command.op === "start") {
      isRecording = true;
      backToTop();
    } else {
      if (command.finished) backToTop();
      // Nothing pops the stack when a program crashes or waits, so it still shows where that happened.
      record({ kind: "end", line: latest().site?.line ?? 0, scopes: [] });
    }
  };
}

function backToTop(): void {
  resume(top);
  top.site &&= { kind: "quiet", line: 0, scopes: top.site.scopes.slice(0, 1) };
}
