import type { ComponentChild } from "preact";

/** Sets whatever is between backticks as code. */
export function withCode(text: string): ComponentChild[] {
  return text.split("`").map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part));
}
