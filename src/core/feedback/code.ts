/** Reads a program without parsing it, so that it works on one that is broken. */

import jsTokens from "js-tokens";
import { shortened } from "../base/words.ts";
import type { Finding, Mistake } from "./finding.ts";

const LONGEST_EXCERPT = 40;

export interface Token {
  type: string;
  value: string;
  start: number;
  end: number;
  /** A string or a comment that lacks its ending. */
  isOpen: boolean;
}

export interface Code {
  source: string;
  tokens: Token[];
  /** The source with comments blanked and each string filled in as `"___"`, for patterns to search. */
  masked: string;
}

export const isText = ({ type }: Token): boolean => /String|Template/.test(type);
export const isComment = ({ type }: Token): boolean => type.endsWith("Comment");

function mask(token: Token): string {
  const { type, value } = token;
  if (isComment(token)) return value.replace(/[^\n]/g, " ");
  if (type === "WhiteSpace" || value === "\r") return " ".repeat(value.length);
  if (value === "\r\n") return " \n";
  if (!isText(token) && type !== "RegularExpressionLiteral") return value;
  // The `${` and `}` of a template count as brackets, since code goes between them.
  const first = /Middle|Tail/.test(type) ? "}" : '"';
  const last = /Head|Middle/.test(type) ? "{" : '"';
  return `${first}${value.slice(1, -1).replace(/[^\n]/g, "_")}${last}`.slice(0, value.length);
}

export function readCode(source: string): Code {
  let end = 0;
  const tokens = Array.from(jsTokens(source), (token): Token => {
    const start = end;
    end += token.value.length;
    return { type: token.type, value: token.value, start, end, isOpen: "closed" in token && !token.closed };
  });
  return { source, tokens, masked: tokens.map(mask).join("") };
}

/** With a plain letter for each letter of another alphabet, so that a pattern's `\w` finds the whole of größe. */
export const withPlainLetters = (masked: string): string =>
  masked.replace(/(?!\w)[\p{L}\p{M}]/gu, (letter) => "q".repeat(letter.length));

export function positionOf(source: string, offset: number): { line: number; column: number } {
  const before = source.slice(0, offset);
  return { line: before.split("\n").length, column: before.length - before.lastIndexOf("\n") };
}

export function offsetOf(source: string, line: number, column: number): number {
  const above = source.split("\n", line - 1);
  return above.reduce((sum, text) => sum + text.length + 1, 0) + column - 1;
}

export function endOfLine(source: string, offset: number): number {
  const end = source.indexOf("\n", offset);
  return end < 0 ? source.length : end;
}

export function toFinding(source: string, { start, end, ...words }: Mistake): Finding {
  const to = positionOf(source, end);
  return { ...positionOf(source, start), endLine: to.line, endColumn: to.column, ...words };
}

/** The learner's own text, short enough to sit in a sentence. */
export function excerpt(text: string): string {
  return shortened(text.trim().replace(/\s+/g, " "), LONGEST_EXCERPT);
}

/** The text of the value that ends just before an offset, such as `words[i]` or `guess.trim()`. */
export function valueBefore({ source, masked }: Code, offset: number): string {
  const end = masked.slice(0, offset).replace(/\?$/, "").trimEnd().length;
  let start = end;
  for (let depth = 0; start > 0; start--) {
    const character = masked.charAt(start - 1);
    if (")]".includes(character)) depth++;
    else if (depth > 0) depth -= "([".includes(character) ? 1 : 0;
    else if (!/[\p{L}\p{M}\w$."!]/u.test(character)) break;
  }
  return excerpt(source.slice(start, end).replace(/^!+/, "")) || "this value";
}
