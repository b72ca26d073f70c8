import type { ComponentChild } from "preact";
import { type Token, tokenize } from "../../../core/base/tokenize.ts";
import "./syntax.css";

/** Past this many characters, colouring at every key would slow the typing. */
const MOST_TO_COLOUR = 20_000;

function tokensOf(source: string): Token[] {
  return source.length > MOST_TO_COLOUR ? [{ text: source }] : tokenize(source);
}

function paint({ text, kind }: Token): ComponentChild {
  return kind ? <span class={`editor-${kind}`}>{text}</span> : text;
}

export function coloured(source: string): ComponentChild[] {
  return tokensOf(source).map(paint);
}

/** The same, a line at a time. A comment or template keeps its colour on each line that it covers. */
export function colouredLines(source: string): ComponentChild[][] {
  const lines: ComponentChild[][] = [[]];
  for (const { text, kind } of tokensOf(source)) {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)?.push(paint({ text: part, kind }));
    }
  }
  return lines;
}
