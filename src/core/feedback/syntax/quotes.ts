import { type Code, endOfLine, excerpt, isComment } from "../code.ts";
import type { Mistake } from "../finding.ts";

/** The first string or comment that is never closed, or that an apostrophe closes too soon. */
export function quoteMistake({ source, tokens }: Code): Mistake | undefined {
  for (const [index, token] of tokens.entries()) {
    const { start, end, value, isOpen } = token;
    const next = tokens[index + 1];
    if (/^'.*\p{L}'$/u.test(value) && /^(s|t|m|d|re|ve|ll)$/.test(next?.value ?? "")) {
      const word = `${/\p{L}+'$/u.exec(value.slice(-20))?.[0]}${next?.value}`;
      const message = `The apostrophe in ${word} ends the text too soon. Put double quotes around text that has an apostrophe.`;
      return { start: end - 1, end, message };
    }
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
    const message = closes
      ? `This ${quote} has no partner. Text needs the same kind of quote at both ends.`
      : `The text ${text} has no closing quote. End it with ${quote}${quote === "`" ? "" : " on the same line"}.`;
    return { ...span, message };
  }
  return undefined;
}
