/** What the guest needs of `Map`, `Set` and `Object`, captured before a program can replace any of it. */

const { apply, getOwnPropertyDescriptor } = Reflect;
const { toString: tagOf } = Object.prototype;
const NativeMap = Map;
const { get, set, forEach: eachOfMap } = Map.prototype;
const { forEach: eachOfSet } = Set.prototype;
const [sizeOfMap, sizeOfSet] = [Map, Set].map(
  (kind) => getOwnPropertyDescriptor(kind.prototype, "size")?.get,
);

export const newMap = <Key, Value>(): Map<Key, Value> => new NativeMap();
export const mapGet = <Key, Value>(map: Map<Key, Value>, key: Key): Value | undefined =>
  apply(get, map, [key]);
export const mapSet = <Key, Value>(map: Map<Key, Value>, key: Key, value: Value): unknown =>
  apply(set, map, [key, value]);

/** Only a real `Map` or `Set` has a size that the captured getter can read. */
function hasSize(value: object, size: typeof sizeOfMap): boolean {
  try {
    return size !== undefined && apply(size, value, []) !== undefined;
  } catch {
    return false;
  }
}

/** An "object" is one that a class made. A date, an error or a promise is none of these. */
export function builtInKind(value: object): "map" | "set" | "object" | undefined {
  if (apply(tagOf, value, []) === "[object Object]") return "object";
  if (hasSize(value, sizeOfMap)) return "map";
  return hasSize(value, sizeOfSet) ? "set" : undefined;
}

export function forEachOf(
  kind: "map" | "set",
  value: object,
  visit: (item: unknown, key: unknown) => void,
): void {
  apply(kind === "map" ? eachOfMap : eachOfSet, value, [visit]);
}
