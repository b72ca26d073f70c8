/** Makes a trace table's answers, by watching its program run. */
import type { Step, Value } from "../../../sandbox/trace/types.ts";
import type { Helper } from "../../../sandbox/types.ts";
import type { Engine } from "../engine.ts";
import type { Cell, TraceTable } from "./cells.ts";

const MOST_ROWS = 8;
const MOST_VARIABLES = 4;
/** A statement that does nothing. The tracer stops before each statement, so this shows what the one above did. */
const PAUSE = "debugger;";

export interface TableRequest {
  source: string;
  watch: readonly string[];
  /** There is a row for each time that one of these lines has run. */
  lines: readonly number[];
  answers?: readonly string[];
  helpers?: readonly Helper[];
}

function cellOf(value: Value, step: Step): Cell {
  if (typeof value === "string") return value;
  const thing = step.things.find(({ id }) => id === value);
  if (thing?.kind !== "array" || thing.more > 0 || thing.cells.some((cell) => typeof cell !== "string"))
    throw new Error("a trace table holds numbers, strings, booleans and short arrays of them.");
  return thing.cells.map(String);
}

/** The value that a name has where the program stands, or null if it is not in scope there. */
function lookUp(name: string, step: Step): Cell | null {
  const topLevel = step.frames[0]?.scopes.slice(0, 1) ?? [];
  const visible = [...topLevel, ...(step.frames.at(-1)?.scopes ?? [])];
  const variable = visible.flatMap(({ variables }) => variables).findLast(([other]) => other === name);
  return variable ? cellOf(variable[1], step) : null;
}

/** Throws if the request makes no table that a learner could fill in. */
export async function traceTable(engine: Engine, request: TableRequest): Promise<TraceTable> {
  const { watch, answers = [], helpers } = request;
  const written = request.source.trimEnd().split("\n");
  const lines = [...new Set(request.lines)].sort((a, b) => a - b);
  const unfit = lines.find((line) => !/[;{]\s*(\/\/.*)?$/.test(written[line - 1] ?? ""));
  if (unfit !== undefined) throw new Error(`line ${unfit} must end a statement, or open a block.`);
  if (watch.length > MOST_VARIABLES)
    throw new Error(`a trace table watches ${MOST_VARIABLES} variables at most.`);

  const source = written
    .map((text, index) => (lines.includes(index + 1) ? `${text}\n${PAUSE}` : text))
    .join("\n");
  const lineBefore = new Map(lines.map((line, pausesAbove) => [line + pausesAbove + 1, line]));
  const { steps, ending, capped } = await engine.trace({ source, helpers, answers, chance: { seed: 1 } });
  if (ending.kind === "stopped") throw new Error(`it stops with an error. ${ending.problem.message}`);
  if (ending.kind === "waiting") throw new Error("it asks a question that has no answer.");
  if (capped) throw new Error("it runs for too long to trace.");

  const rows = steps.flatMap((step) => {
    const line = step.kind === "line" ? lineBefore.get(step.line) : undefined;
    return line === undefined ? [] : { line, cells: watch.map((name) => lookUp(name, step)) };
  });
  if (rows.length === 0 || rows.length > MOST_ROWS)
    throw new Error(`a trace table has 1 to ${MOST_ROWS} rows, and this has ${rows.length}.`);
  const unseen = watch.find((_, column) => rows.every(({ cells }) => cells[column] === null));
  if (unseen) throw new Error(`there is no variable ${unseen} at any of its lines.`);
  return { watch: [...watch], rows };
}
