// What a design exercise's pack takes from its task.

import { marked, type Token, type Tokens } from "marked";
import { InputError } from "../base/inputError.ts";
import { oneLine } from "../base/words.ts";
import type { Brief } from "../plans/design/design.ts";
import type { Task } from "./task.ts";

function plainText(tokens: readonly Token[]): string {
  const pieces = tokens.map((token) => {
    if (token.type === "list")
      return token.items.map((item: Tokens.ListItem) => ` ${plainText(item.tokens)}`).join("");
    if ("tokens" in token && token.tokens) return plainText(token.tokens);
    return "text" in token ? token.text : " ";
  });
  return pieces.join("");
}

/** The rules are the items of the task's one numbered list. */
export function briefOf(file: string, { body, answers, lineOf }: Task): Brief {
  const lists = marked
    .lexer(body)
    .filter((token): token is Tokens.List => token.type === "list" && token.ordered);
  const [list] = lists;
  if (!list || lists.length > 1 || list.start !== 1) {
    const cause = `designs: The task must give the game's rules as its only numbered list, from 1. It has ${lists.length === 1 ? `one that starts at ${list?.start}` : lists.length}.`;
    throw InputError.at(file, cause, lineOf(["designs"]));
  }
  return { rules: list.items.map(({ tokens }) => oneLine(plainText(tokens))), answers };
}
