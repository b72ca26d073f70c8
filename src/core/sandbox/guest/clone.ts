/** `structuredClone`, which belongs to browsers and Node and not to the language. */

/** The copy of an object, before anything is put in it. As elsewhere, an object loses its class. */
function shellOf(value: object): object {
  if (Array.isArray(value)) return new Array(value.length);
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof Error) return new Error(value.message);
  return ArrayBuffer.isView(value) ? (value as Uint8Array).slice() : {};
}

export function structuredClone(original: unknown): unknown {
  // A map is read in order while it grows, so deep data needs no deep calls.
  const copies = new Map<object, object>();
  function copyOf(value: unknown): unknown {
    if (typeof value === "function" || typeof value === "symbol")
      throw new TypeError(`structuredClone copies only data, and it was given a ${typeof value} to copy.`);
    if (typeof value !== "object" || value === null) return value;
    if (!copies.has(value)) copies.set(value, shellOf(value));
    return copies.get(value);
  }
  const result = copyOf(original);
  for (const [from, to] of copies) {
    if (from instanceof Map)
      for (const [key, item] of from) (to as typeof from).set(copyOf(key), copyOf(item));
    else if (from instanceof Set) for (const item of from) (to as typeof from).add(copyOf(item));
    else for (const [key, item] of Object.entries(from)) Reflect.set(to, key, copyOf(item));
  }
  return result;
}
