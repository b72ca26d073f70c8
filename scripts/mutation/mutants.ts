import type { AnyNode } from "acorn";
import { defined } from "../../src/core/base/defined.ts";
import { tokenise } from "../../src/core/checks/text/tokens.ts";
import { Code } from "../../src/core/repair/code.ts";
import { slips } from "../../src/core/repair/edits/slips.ts";
import { phrasesIn } from "../../src/core/repair/task.ts";
import { eraseTypes } from "../../src/core/sandbox/strip/erase.ts";

export interface Mutant {
  /** The line as it was, and what was done to it. It does not hold a line number, so it survives other edits. */
  name: string;
  source: string;
}

export interface Slip extends Mutant {
  line: number;
  /** Whether something is gone, a statement or a text, and not just changed. */
  isLoss: boolean;
}

const spelt = (text: string): string =>
  ` ${tokenise(text)
    .map((token) => token.text)
    .join(" ")} `;

const isText = (node: AnyNode): boolean => node.type === "Literal" && typeof node.value === "string";

/** Tells a text, or a statement, that only prints words which the task says nothing about. */
function freeTextIn(code: Code, task: string): (node: AnyNode) => boolean {
  const keyPhrases = phrasesIn(task)
    .map((phrase) => spelt(phrase.replace(/\bN\b|\d+/g, "")))
    .filter((phrase) => phrase.trim().length > 2);
  const isOutput = (node: AnyNode): boolean =>
    node.type === "CallExpression" && /^(console\.log|prompt)$/.test(code.of(node.callee));
  return (node) => {
    const part = node.type === "ExpressionStatement" ? node.expression : node;
    const isPlainOutput =
      part !== node && part.type === "CallExpression" && isOutput(part) && part.arguments.every(isText);
    const isShown = isPlainOutput || (isText(node) && code.around(node, isOutput) !== undefined);
    return isShown && !keyPhrases.some((phrase) => spelt(code.of(part)).includes(phrase));
  };
}

/** Every program that differs from `source` by one operator, bound, constant or dropped statement. */
export function mutantsOf(source: string, task: string): Slip[] {
  // With its types erased, all else in a file keeps its offset.
  const code = new Code(defined(eraseTypes(source), "a program that the stripper can read").code);
  const isFreeText = freeTextIn(code, task);
  const changes = code.nodes
    .filter((node) => !isFreeText(node))
    .flatMap((node) => [...slips(node, { code })].flatMap((edit) => edit.changes))
    .sort((a, b) => a.start - b.start);

  const seen = new Map<string, number>();
  const firstLine = (text: string): string => text.split("\n")[0]?.trim() ?? "";
  return changes.map(({ start, end, text }) => {
    const mutated = source.slice(0, start) + text + source.slice(end);
    const lineStart = source.lastIndexOf("\n", start) + 1;
    const after = text === ";" ? "dropped" : firstLine(mutated.slice(lineStart));
    const name = `${firstLine(source.slice(lineStart))} → ${after}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return {
      name: seen.get(name) === 1 ? name : `${name} (${seen.get(name)})`,
      source: mutated,
      line: source.slice(0, start).split("\n").length,
      isLoss: text === ";" || text === '""',
    };
  });
}
