import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  Scalar,
  visit,
} from "yaml";
import { InputError } from "./inputError.ts";
import { unwrapped } from "./pasted.ts";

const MOST_ALIASES = 50;

export type Path = readonly PropertyKey[];

export interface YamlFile {
  /** Every scalar is text, so that a title of `1.10` or an id of `007` stays as it was typed. */
  data: unknown;
  /** `file:line` for a value, or for the nearest thing around it that is in the file. */
  placeOf(path: Path): string;
}

const PLAINER: Record<string, string> = {
  DUPLICATE_KEY: "This key is given twice. Keep one.",
  TAB_AS_INDENT: "This line is indented with a tab. Use spaces.",
  BLOCK_AS_IMPLICIT_KEY:
    'Either a value here holds ": " and needs quotes around it, or the next line is indented too far.',
  MULTIPLE_DOCS: "A second document starts here. Remove the --- line.",
};

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}

/** Swaps the values of these keys for their source, where that is a scalar or in brackets. */
function keepAsWritten(document: Document, source: string, keys: readonly string[]): void {
  visit(document, {
    Pair(_, pair) {
      const { key, value } = pair;
      const isInline = isScalar(value) || (isCollection(value) && value.flow);
      if (isScalar(key) && keys.includes(String(key.value)) && isInline && value.range)
        pair.value = new Scalar(source.slice(value.range[0], value.range[1]));
    },
  });
}

/** The values of `codeKeys` keep their quotes, so that `"5"` and `5` stay apart. */
export function readYaml(text: string, fileName: string, codeKeys: readonly string[] = []): YamlFile {
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): string => `${fileName}:${Math.max(1, lineCounter.linePos(offset).line)}`;
  // Text pasted from a web page has spaces that YAML does not count.
  const plain = unwrapped(text).replaceAll("\u00A0", " ");
  const document = parseDocument(plain, {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error) {
    const cause = PLAINER[error.code] ?? `This is not valid YAML. ${error.message}.`;
    throw new InputError(`${placeAt(error.pos[0])}: ${cause}`);
  }
  keepAsWritten(document, plain, codeKeys);
  try {
    return {
      data: document.toJS({ maxAliasCount: MOST_ALIASES }),
      placeOf: (path) => placeAt(offsetOf(document, path)),
    };
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    let place = "";
    visit(document, {
      Alias(_, alias) {
        const cause = alias.resolve(document)
          ? undefined
          : `*${alias.source} names no anchor. Put quotes around text that starts with *.`;
        if (cause) throw new InputError(`${placeAt(alias.range?.[0] ?? 0)}: ${cause}`);
        place ||= placeAt(alias.range?.[0] ?? 0);
      },
    });
    throw new InputError(
      `${place}: The aliases repeat values more than ${MOST_ALIASES} times. Write the values out.`,
    );
  }
}
