// Reads the examples in a function's comment, such as `@example prizeFor(300, 2) gives 600`.

import { type Expression, parseExpressionAt } from "acorn";
import { oneLine } from "../../base/words.ts";
import { readCode } from "../../feedback/code.ts";
import type { Example, Promised, Trial } from "./design.ts";

export interface CommentLine {
  line: number;
  text: string;
}

/** The function that a comment is about, and the program's top-level variables. */
export interface Subject {
  name: string;
  /** `sample` is code for a value of its type, if one is known. */
  parameters: readonly { name: string; sample?: string }[];
  returnsValue: boolean;
  variables: readonly string[];
}

const LONGEST_EXAMPLE = 500;
const MARKER = /^(?:@examples?\b:?|(?:examples?|ex|tests?)(?: \d+)?\s*(?::|$))\s*/i;
/** Words that only lead up to an example. */
const LEAD_IN = /(?:\b(?:(?:for )?examples?|e\.?g|so|and)\b)?[\s\d.,:;)*•-]{0,6}$/i;
const MAY = String.raw`(?:(?:should|must|will|would|can|could|may|might)\s+)?`;
const GIVES = new RegExp(
  String.raw`^(?:(?:\/\/\s*)?(?:→|⇒|-+>|=+>|={1,3}|:|${MAY}(?:gives?(?: back)?|returns?|equals?|is|be)\b:?)|\/\/)\s*`,
  "i",
);
const PRINTS = new RegExp(String.raw`^${MAY}(?:prints?|shows?|says?)\b:?\s*`, "i");
/** The error's words are free, so they are passed over. A function that "throws two dice" promises no error. */
const THROWS = new RegExp(
  String.raw`^(?:(?:\/\/|→|⇒|-+>|=+>|:)\s*)?${MAY}throws?\b(?:\s+(?:an?\s+)?\w*(?:error|exception)\b|(?=\s*(?:$|[.;:"]|when\b|if\b)))(?::?\s*"[^"]*")?`,
  "i",
);
const SETS = new RegExp(String.raw`^${MAY}sets?\s+([\w$]+)\s+to\s+`, "i");
const WHEN = /^[\s,(]*(?:when|if|with|after|given)\s+/i;
const SETTING = /^([\w$]+)\s*(?:={1,3}|is\b)\s*/;
const TYPES = /^(?:(?:the\s+)?(?:player|user|you|i)\s+)?(?:types?|typed|typing|answers?|enters?)\s+/i;
const AND = /^\s*(?:,\s*(?:and\s+|then\s+)?|(?:and(?:\s+then)?|then)\s+)/i;
/** Where a value may end: at the end, or before words or a remark. */
const BOUNDARY = /$|[,;)]|\.(?:\s|$)|\s+(?:[\p{L}(]|\/\/|[-–—]+\s*\p{L})/gu;
/** `$1,200`, as people write a number. */
const AMOUNT = /^\$?(\d{1,3}(?:,\d{3})+|\d+)(?![\w$]|\.\d)/;
const NAMED_VALUE = /^(?:undefined|NaN|Infinity)$/;

function parsed(code: string): Expression | undefined {
  try {
    const node = parseExpressionAt(code, 0, { ecmaVersion: 2023, preserveParens: true });
    return node.end === code.length ? node : undefined;
  } catch {
    return undefined;
  }
}

/** Reads one example from left to right. */
class Reader {
  rest: string;

  constructor(text: string) {
    this.rest = text;
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const found = pattern.exec(this.rest);
    if (found) this.rest = this.rest.slice(found[0].length);
    return found;
  }

  /** The shortest expression that ends where `ends` matches. */
  expression(ends: RegExp): { code: string; node: Expression } | undefined {
    for (const { index } of this.rest.matchAll(ends)) {
      const code = this.rest.slice(0, index);
      const node = parsed(code);
      if (!node) continue;
      this.rest = this.rest.slice(index);
      return { code, node };
    }
    return undefined;
  }

  value(variables: readonly string[]): string | undefined {
    this.rest = this.rest.replace(AMOUNT, (_, digits: string) => digits.replaceAll(",", ""));
    const { code, node } = this.expression(BOUNDARY) ?? {};
    // Any other single word is prose, or text without its quotes.
    const isWord =
      node?.type === "Identifier" && !variables.includes(node.name) && !NAMED_VALUE.test(node.name);
    return isWord ? undefined : code;
  }

  text(): string | undefined {
    const { node } = this.expression(BOUNDARY) ?? {};
    return node?.type === "Literal" ? String(node.value) : undefined;
  }
}

function promiseIn(reader: Reader, { variables }: Subject): Promised | string {
  const needsValue = 'must be a value, such as 600, true, [1, 2] or "text in quotes".';
  if (reader.take(THROWS)) return { kind: "throws" };
  if (reader.take(PRINTS)) {
    const text = reader.text();
    return text ? { kind: "prints", text } : "Put the words that it prints in quotes.";
  }
  const name = reader.take(SETS)?.[1];
  if (name) {
    if (!variables.includes(name)) return `${name} is not a variable at the top of the file.`;
    const value = reader.value(variables);
    return value ? { kind: "sets", name, value } : `What ${name} is set to ${needsValue}`;
  }
  if (!reader.take(GIVES)) return 'After the call, write "gives" and then the result.';
  const values: string[] = [];
  do {
    const value = reader.value(variables);
    if (!value) return `The result ${needsValue}`;
    values.push(value);
  } while (reader.take(/^,?\s+or\s+|^,\s+(?=[\d"'])/));
  return { kind: "gives", values };
}

function conditionsIn(reader: Reader, { variables }: Subject): Omit<Trial, "call" | "promised"> {
  const found: Omit<Trial, "call" | "promised"> = { settings: [], answers: [], hasProse: false };
  if (!reader.take(WHEN)) return found;
  do {
    const name = reader.take(SETTING)?.[1];
    if (name) {
      const value = variables.includes(name) && reader.value(variables);
      if (!value) return { ...found, hasProse: true };
      found.settings.push({ name, value });
    } else {
      const answer = (reader.take(TYPES) || found.answers.length > 0) && reader.text();
      if (typeof answer !== "string") return { ...found, hasProse: true };
      found.answers.push(answer);
    }
  } while (reader.take(AND));
  return found;
}

/** Leaves the reader after the example. Gives the reason if there is none to read. */
function trialIn(reader: Reader, subject: Subject): Trial | string {
  const { name, parameters, variables, returnsValue } = subject;
  if (reader.rest.length > LONGEST_EXAMPLE) return `It has more than ${LONGEST_EXAMPLE} characters.`;
  // A call may go on to ask about its result, as in `makeBoard(3).length`.
  const call = reader.expression(/(?<=[)\]\w])(?=\s*(?:$|[;:=→⇒]|-+>|\/\/)|\s+\p{L})/gu);
  if (!call || callAt(call.code, name) < 0)
    return `Start it with a call of ${name}, written as it would be in your code. Check its brackets, commas and quotes.`;
  const given = call.node.type === "CallExpression" ? call.node.arguments : [];
  const vague = parameters.find(
    ({ name: one }) =>
      !variables.includes(one) && given.some((node) => node.type === "Identifier" && node.name === one),
  );
  if (vague) {
    const how = vague.sample ? ` For example, ${vague.sample} has the right type.` : "";
    return `The name ${vague.name} has no value in an example. Put a real value in the place of ${vague.name}.${how}`;
  }
  reader.take(/^\s*;?\s*/);
  const promised = promiseIn(reader, subject);
  if (typeof promised === "string") return promised;
  if (promised.kind === "gives" && !returnsValue)
    return `${name} returns nothing. Write "prints" and its words, or give its header the type of its result.`;
  return { call: call.code, promised, ...conditionsIn(reader, subject) };
}

function callAt(text: string, name: string): number {
  return text.search(new RegExp(`(?<![\\w$.])${name.replace(/[$\\]/g, "\\$&")} ?\\(`));
}

function isOpen(text: string): boolean {
  const { masked } = readCode(text);
  return masked.split(/[([{]/).length > masked.split(/[)\]}]/).length;
}

/** Without what a word processor, Markdown or a habit of printing has put around it. */
function plain(text: string): string {
  return text
    .replace(/[“”]/g, '"')
    .replace(/`/g, "")
    .replace(/^console\.log\((.*)\)(?=;?\s*\/\/)/, "$1");
}

/** Parts a comment into its examples and its other words. A call with its result is an example wherever it stands. */
export function readComment(
  lines: readonly CommentLine[],
  subject: Subject,
): { comment: string; examples: Example[] } {
  const words: string[] = [];
  const examples: Example[] = [];
  const pieces = lines.flatMap(({ line, text }) =>
    text.split(/\s(?=@example\b)/).map((part) => ({ line, text: plain(part.trim()) })),
  );
  for (let piece = pieces.shift(); piece; piece = pieces.shift()) {
    const { line } = piece;
    const isMarked = MARKER.test(piece.text);
    const whole = plain(piece.text.replace(MARKER, ""));
    const start = callAt(whole, subject.name);
    let text = whole.slice(Math.max(0, start));
    // An array may be laid out on several lines.
    while (start >= 0 && text.length <= LONGEST_EXAMPLE && isOpen(text) && pieces[0]) {
      if (MARKER.test(pieces[0].text) || callAt(pieces[0].text, subject.name) >= 0) break;
      text += ` ${pieces.shift()?.text}`;
    }
    const reader = new Reader(text);
    const trial = (start >= 0 || (isMarked && text !== "")) && trialIn(reader, subject);
    if (typeof trial === "object") {
      const hasAnother = callAt(reader.rest, subject.name) >= 0;
      if (hasAnother) pieces.unshift({ line, text: reader.rest });
      examples.push({ line, text: hasAnother ? text.slice(0, -reader.rest.length) : text, trial });
      // "isOver() is true when the game has ended" says what the function does, too.
      if (!isMarked) words.push(trial.hasProse ? whole : whole.slice(0, start).replace(LEAD_IN, ""));
    } else if (trial && isMarked)
      examples.push({ line, text, problem: `This example cannot be read. ${trial}` });
    else words.push(whole.slice(0, Math.max(0, start)) + text);
  }
  return { comment: oneLine(words.join(" ")), examples };
}
