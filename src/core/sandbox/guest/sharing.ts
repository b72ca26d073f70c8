/** Finds a part of a result that is not new, such as one array that is every row of a grid. It is as wary as `encode.ts`. */
import { REUSE } from "../protocol.ts";
import { mapGet, mapSet, newMap } from "./builtins.ts";
import { DEEPEST, LONGEST_ARRAY, quoted } from "./encode.ts";

const { isArray } = Array;
const { keys } = Object;

/** The path of each array and object, as the inside of a JSON list. */
type Paths = Map<object, string>;

let earlier: Paths = newMap();

/** Adds the parts of `value` to `paths`, and shows `meet` each one, with its other path if it was there already. */
function walk(
  value: unknown,
  paths: Paths,
  meet?: (part: object, path: string, other?: string) => void,
): void {
  function visit(part: object, path: string, depth: number): void {
    const other = mapGet(paths, part);
    meet?.(part, path, other);
    if (other !== undefined || depth === DEEPEST) return;
    mapSet(paths, part, path);
    const names = isArray(part) ? undefined : keys(part);
    const { length } = names ?? (part as unknown[]);
    for (let index = 0; index < length && index < LONGEST_ARRAY; index++) {
      const item: unknown = part[(names ? names[index] : index) as never];
      if (typeof item === "object" && item !== null)
        visit(item, `${path}${path && ","}${names ? quoted(names[index]) : index}`, depth + 1);
    }
  }
  if (typeof value === "object" && value !== null) visit(value, "", 0);
}

/** The JSON of the result's first `SharedPart`, if it has one. */
export function sharedPartOf(result: unknown, args: readonly unknown[]): string | undefined {
  if (typeof result !== "object") return undefined;
  const paths: Paths = newMap();
  let given: Paths | undefined;
  let found: string | undefined;
  walk(result, paths, (part, path, other) => {
    if (found || !path) return;
    if (!given) {
      given = newMap();
      walk(args, given);
    }
    const isGiven = mapGet(given, part) !== undefined;
    const reuse = isGiven ? REUSE.argument : mapGet(earlier, part) !== undefined && REUSE.lastResult;
    const from = other === undefined ? reuse : `[${other}]`;
    if (from) found = `{"path":[${path}],"from":${from}}`;
  });
  earlier = paths;
  return found;
}
