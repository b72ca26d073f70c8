import { shiftLines } from "../editor/indentation.ts";
import { apply, type CodeField, typeText } from "../editor/textarea.ts";

export interface Key {
  sign: string;
  /** For a screen reader, which may skip punctuation. */
  name: string;
  press(field: CodeField): void;
  needsLines?: boolean;
}

function symbols(names: Record<string, string>): Key[] {
  return Object.entries(names).map(([sign, name]) => ({
    sign,
    name: `${sign} ${name}`,
    press: (field) => typeText(field, sign),
  }));
}

/** The first page is what a first program needs. The pages are of one length, so the keys after them never move. */
export const PAGES = [
  symbols({
    "(": "open bracket",
    ")": "close bracket",
    "{": "open curly bracket",
    "}": "close curly bracket",
    '"': "quote",
    ";": "semicolon",
    "=": "equals",
    ":": "colon",
    "<": "less than",
    ">": "greater than",
    "+": "plus",
    "!": "not",
  }),
  symbols({
    "[": "open square bracket",
    "]": "close square bracket",
    "`": "backtick",
    $: "dollar",
    "&": "and",
    "|": "or",
    _: "underscore",
    "\\": "backslash",
    "-": "minus",
    "*": "times",
    "/": "slash",
    "%": "remainder",
  }),
];

function shift(direction: "in" | "out"): Key["press"] {
  return (field) =>
    apply(field, shiftLines(field.value, field.selectionStart ?? 0, field.selectionEnd ?? 0, direction));
}

/** A page has one undo history for all its fields. A step that belongs to another field is put back. */
function undo(field: CodeField): void {
  const listening = new AbortController();
  let hasStrayed = false;
  function notice(event: Event): void {
    if (event.target === field) return;
    hasStrayed = true;
    event.stopPropagation();
  }
  document.addEventListener("input", notice, { capture: true, signal: listening.signal });
  document.execCommand("undo");
  if (hasStrayed) document.execCommand("redo");
  listening.abort();
  field.focus({ preventScroll: true });
}

export const TOOLS: Key[] = [
  { sign: "⇤", name: "Indent less", press: shift("out"), needsLines: true },
  { sign: "⇥", name: "Indent more", press: shift("in"), needsLines: true },
  { sign: "Undo", name: "Undo typing", press: undo },
];
