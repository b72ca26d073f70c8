/** Writes a value as Node prints it, so that a downloaded game looks the same outside the site. */
import { type Items, layOut } from "./layout.ts";

const DEEPEST = 2;
const MOST_ITEMS = 100;
const ESCAPES: Record<string, string> = {
  "\n": "\\n",
  "\t": "\\t",
  "\r": "\\r",
  "\b": "\\b",
  "\f": "\\f",
  "\\": "\\\\",
};

function quote(text: string): string {
  const mark = ["'", '"', "`"].find((candidate) => !text.includes(candidate)) ?? "'";
  const escapeCharacter = (character: string): string =>
    ESCAPES[character] ?? `\\x${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return mark + text.replace(/[\p{Cc}\\]/gu, escapeCharacter).replaceAll(mark, `\\${mark}`) + mark;
}

function inspectFunction(value: { name: string }): string {
  if (/^class\b/.test(`${value}`)) return `[class ${value.name || "(anonymous)"}]`;
  return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function arrayEntries(array: unknown[], show: (value: unknown) => string): string[] {
  const entries: string[] = [];
  let index = 0;
  while (index < array.length && entries.length < MOST_ITEMS) {
    const start = index;
    while (index < array.length && !(index in array)) index++;
    entries.push(index > start ? `<${counted(index - start, "empty item")}>` : show(array[index++]));
  }
  if (index < array.length) entries.push(`... ${counted(array.length - index, "more item")}`);
  return entries;
}

function itemsOf(value: object, show: (value: unknown) => string): Items {
  const fields = (keys: string[]): string[] =>
    keys.map((key) => `${/^[A-Za-z_]\w*$/.test(key) ? key : quote(key)}: ${show(Reflect.get(value, key))}`);
  if (Array.isArray(value)) {
    const named = value.length > MOST_ITEMS ? [] : Object.keys(value).filter((key) => !/^\d+$/.test(key));
    const entries = [...arrayEntries(value, show), ...fields(named)];
    const numeric = entries.every((_, index) => typeof value[index] === "number");
    return { open: "[", close: "]", entries, columns: numeric ? "right" : "left" };
  }
  if (value instanceof Set)
    return { open: `Set(${value.size}) {`, close: "}", entries: [...value].map(show) };
  if (value instanceof Map) {
    const entries = [...value].map(([key, item]) => `${show(key)} => ${show(item)}`);
    return { open: `Map(${value.size}) {`, close: "}", entries };
  }
  const kind = value.constructor?.name ?? "Object";
  return { open: kind === "Object" ? "{" : `${kind} {`, close: "}", entries: fields(Object.keys(value)) };
}

export function inspect(value: unknown, parents: object[] = []): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return inspectFunction(value);
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (parents.includes(value)) return "[Circular]";
  if (parents.length > DEEPEST && Object.keys(value).length > 0)
    return `[${value.constructor?.name ?? "Object"}]`;
  const inside = [...parents, value];
  return layOut(
    itemsOf(value, (item) => inspect(item, inside)),
    parents.length,
  );
}
