/** A file's words and signs, for the limits that must be met before it is parsed. */
import jsTokens from "js-tokens";

export interface Lexeme {
  value: string;
  /** A name or a sign is its own text. Anything else is its kind, such as `StringLiteral`. */
  text: string;
  isName: boolean;
  /** With the space and comments before it. */
  length: number;
  line: number;
}

const UNREAD = /Comment|WhiteSpace|LineTerminator/;
const OPENERS = new Set(["(", "[", "{", "TemplateHead", "TemplateMiddle"]);
const CLOSERS = new Set([")", "]", "}", "TemplateMiddle", "TemplateTail"]);

export function lexemesOf(source: string): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let [line, length] = [1, 0];
  for (const { type, value } of jsTokens(source)) {
    length += value.length;
    if (!UNREAD.test(type)) {
      const isName = type === "IdentifierName";
      lexemes.push({ value, text: isName || type === "Punctuator" ? value : type, isName, length, line });
      length = 0;
    }
    if (value.includes("\n")) line += value.split("\n").length - 1;
  }
  return lexemes;
}

/** The `${` and `}` of a template count as brackets. */
export function nestingOf({ text, isName }: Lexeme): { opens: boolean; closes: boolean } {
  return { opens: !isName && OPENERS.has(text), closes: !isName && CLOSERS.has(text) };
}
