import { type Code, endOfLine, excerpt, isComment } from "../code.ts";
import type { Mistake } from "../finding.ts";

const BAD_ESCAPE = /\\(?:u(?![\da-fA-F]{4}|\{)|x(?![\da-fA-F]{2}))/;

/** The first string or comment that is never closed, that an apostrophe closes too soon, or that has a stray backslash. */
export function quoteMistake({ source, tokens }: Code): Mistake | undefined {
  for (const [index, token] of tokens.entries()) {
    const { start, end, value, isOpen } = token;
    const next = tokens[index + 1];
    if (/^'.*\p{L}'$/u.test(value) && /^(s|t|m|d|re|ve|ll)$/.test(next?.value ?? "")) {
      const word = `${/\p{L}+'$/u.exec(value.slice(-20))?.[0]}${next?.value}`;
      const message = `The apostrophe in ${word} ends the text too soon. Put double quotes around text that has an apostrophe.`;
      return { start: end - 1, end, message };
    }
    const slash = token.type === "StringLiteral" && BAD_ESCAPE.exec(value.replaceAll("\\\\", "__"));
    if (slash) {
      const message = `In text, a \\ starts a special code, and ${slash[0]} is not a whole one. To show a \\, write two: \\\\`;
      return { start: start + slash.index, end: start + slash.index + 2, message };
    }
    if (isOpen && /^\/ ?\p{L}+ /u.test(value))
      return {
        start,
        end: start + 1,
        message: "A comment starts with two slashes. Write // in place of this one.",
      };
    if (!isOpen || token.type === "RegularExpressionLiteral") continue;
    const span = { start, end: endOfLine(source, start) };
    if (isComment(token)) return { ...span, message: "This comment is never closed. Put */ where it ends." };
    const quote = token.type === "StringLiteral" ? value.charAt(0) : "`";
    const slot = tokens.slice(0, index).findLast(({ type }) => type.startsWith("Template"));
    if (quote === "`" && slot?.value.endsWith("{"))
      return {
        start: slot.end - 2,
        end: slot.end,
        message: "The slot that opens here is never closed. Add a } after the value.",
      };
    const text = excerpt(source.slice(start, span.end));
    const before = tokens[index - 1];
    // A quote that follows a word directly, and has only punctuation after it, was meant to close.
    const closes = /[\p{L}\d!?.:]$/u.test(before?.value ?? "") && /^.[);,\s]*$/.test(value);
    const other = /["'](?=[);,\s]*$)/.exec(value.slice(1))?.[0];
    if (other && other !== quote && quote !== "`")
      return {
        ...span,
        message: `This text starts with ${quote} and ends with ${other}. Use the same kind of quote at both ends.`,
      };
    const message = closes
      ? `This ${quote} has no partner. Text needs the same kind of quote at both ends.`
      : `The text ${text} has no closing quote. End it with ${quote}${quote === "`" ? "" : " on the same line"}.`;
    return { ...span, message };
  }
  return undefined;
}
