import {
  type Alias,
  type Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  Scalar,
  visit,
} from "yaml";
import { defined } from "./defined.ts";
import { InputError } from "./inputError.ts";
import { unwrapped } from "./pasted.ts";

const MOST_ALIASES = 50;

export type Path = readonly PropertyKey[];

export interface YamlOptions {
  /** Read numbers and booleans. Otherwise every scalar is text, so `1.10` and `007` stay as they were typed. */
  typed?: boolean;
  /** Keys whose values keep their quotes, so that `"5"` and `5` stay apart. */
  codeKeys?: readonly string[];
  /** Undo what copying from a web page adds: a Markdown fence, and spaces that YAML does not count. */
  pasted?: boolean;
  /** Give locations as `file:line:column`. */
  columns?: boolean;
}

/** A value without quotes that a `#` ends, since YAML reads the rest of its line as a comment. */
export interface CutValue {
  location: string;
  /** The key that holds it, or that holds its list. */
  key: string;
  isInList: boolean;
  kept: string;
  comment: string;
}

export interface YamlFile {
  data: unknown;
  cutValues: CutValue[];
  /** The line of a value, or of the nearest thing around it that is in the file. */
  lineOf(path: Path): number;
  /** The same, as `file:line`. */
  locationOf(path: Path): string;
}

const QUOTE_IT = "Text that holds a colon, or starts with a mark such as `, needs quotes.";

const PLAINER: Record<string, string> = {
  DUPLICATE_KEY: "This key is given twice. Keep one.",
  TAB_AS_INDENT: "This line is indented with a tab. Use spaces.",
  BLOCK_AS_IMPLICIT_KEY:
    'Either a value here holds ": " and needs quotes around it, or the next line is indented too far.',
  MULTIPLE_DOCS: "A second document starts here. Remove the --- line.",
};

const startOf = (node: unknown): number | undefined => (isNode(node) ? node.range?.[0] : undefined);

/** Where the value at this path starts, or its key when the value is on a later line. */
function offsetOf(document: Document, source: string, path: Path): number {
  let node: unknown = document.contents;
  let offset = startOf(node) ?? 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const key = startOf(pair?.key);
    const value = startOf(node) ?? key ?? offset;
    offset = key !== undefined && source.slice(key, value).includes("\n") ? key : value;
  }
  return offset;
}

/** Swaps the values of these keys for their source, where that is in brackets, or a scalar that is not a block. */
function keepAsWritten(document: Document, source: string, keys: readonly string[]): void {
  visit(document, {
    Pair(_, pair) {
      const { key, value } = pair;
      const isInline = isScalar(value) || (isCollection(value) && value.flow);
      if (isScalar(value) && value.type?.startsWith("BLOCK")) return;
      if (isScalar(key) && keys.includes(String(key.value)) && isInline && value.range)
        pair.value = new Scalar(source.slice(value.range[0], value.range[1]));
    },
  });
}

function cutValuesIn(document: Document, source: string, locationAt: (offset: number) => string): CutValue[] {
  const cuts: CutValue[] = [];
  visit(document, {
    Scalar(place, { type, range, source: kept = "" }, parents) {
      if (place === "key" || type !== Scalar.PLAIN || !range) return;
      const comment = /^[ \t]*(#.*)/.exec(source.slice(range[1]))?.[1];
      if (!comment) return;
      const key = String(parents.findLast(isPair)?.key);
      cuts.push({ location: locationAt(range[1]), key, isInList: place !== "value", kept, comment });
    },
  });
  return cuts;
}

/** Throws an `InputError` for text that is not YAML. */
export function readYaml(text: string, fileName: string, options: YamlOptions = {}): YamlFile {
  const source = options.pasted ? unwrapped(text).replaceAll("\u00A0", " ") : text;
  const lineCounter = new LineCounter();
  const schema = options.typed ? "core" : "failsafe";
  const document = parseDocument(source, { schema, lineCounter, prettyErrors: false, logLevel: "error" });

  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const locationAt = (offset: number): string =>
    `${fileName}:${lineAt(offset)}${options.columns ? `:${lineCounter.linePos(offset).col}` : ""}`;
  const errorAt = (offset: number, cause: string): InputError => InputError.at(locationAt(offset), cause);

  const [error] = document.errors;
  if (error) {
    const cause = PLAINER[error.code] ?? `This is not valid YAML. ${error.message}. ${QUOTE_IT}`;
    throw errorAt(error.pos[0], cause);
  }
  if (options.codeKeys) keepAsWritten(document, source, options.codeKeys);
  try {
    return {
      data: document.toJS({ maxAliasCount: MOST_ALIASES }),
      cutValues: cutValuesIn(document, source, locationAt),
      lineOf: (path) => lineAt(offsetOf(document, source, path)),
      locationOf: (path) => locationAt(offsetOf(document, source, path)),
    };
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    const aliases: Alias[] = [];
    visit(document, { Alias: (_, alias) => void aliases.push(alias) });
    const unknown = aliases.find((alias) => !alias.resolve(document));
    throw errorAt(
      defined(startOf(unknown ?? aliases[0]), "an alias"),
      unknown
        ? `*${unknown.source} names no anchor. Put quotes around text that starts with *.`
        : `The aliases repeat values more than ${MOST_ALIASES} times. Write the values out.`,
    );
  }
}
