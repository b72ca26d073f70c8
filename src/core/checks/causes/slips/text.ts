/** Text is taken for a number, or for a variable. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the messages are about templates

import type { AnyNode } from "acorn";
import { type Change, insert, put } from "../../../sandbox/changes.ts";
import { holds, isFunction } from "../../../sandbox/syntax.ts";
import { fixedValueOf, type Variable } from "../source.ts";
import { callsOf, type Slip, valuesOf } from "./suspect.ts";

export const partOfAnswer: Slip = (source) => {
  const calls = callsOf(source, /^(Number\.)?parseInt$/);
  // Some programs need the fraction, and some count on a whole number or NaN.
  const readers = ["Number", "(((text) => Number(text) === parseInt(text) ? Number(text) : NaN))"];
  return calls.slice(0, 1).flatMap((node) =>
    readers.map((reader) => ({
      node,
      fact: "The number is read with parseInt.",
      lesson:
        "parseInt takes the digits at the start and ignores the rest, so 3.5 and 3x both become 3. Number reads the whole answer, and Number.isInteger tells you whether a number is whole.",
      repair: calls.map(({ callee }) => put(callee, reader)),
    })),
  );
};

export const textAsNumber: Slip = (source) => {
  const prompts: AnyNode[] = callsOf(source, /^prompt$/);
  const isText = (node: AnyNode): boolean =>
    /^["'`]/.test(source.textOf(fixedValueOf(source.variableOf(node)) ?? node));
  const needsNumber = (use: AnyNode): boolean => {
    const user = source.parentOf(use);
    if (user?.type === "CallExpression")
      return source.textOf(user.callee) !== "Number" && !/^console/.test(source.textOf(user));
    if (user?.type === "AssignmentExpression") return user.operator === "+=";
    if (user?.type !== "BinaryExpression") return user?.type === "ReturnStatement";
    return ![user.left, user.right].some(isText);
  };
  const hasMembers = ({ uses }: Variable): boolean =>
    uses.some((use) => source.parentOf(use)?.type === "MemberExpression");
  const answers = source.variables
    .filter((variable) => variable.uses.some(needsNumber) && !hasMembers(variable))
    .flatMap((variable) =>
      valuesOf(variable).flatMap((node) => (prompts.includes(node) ? [{ node, variable }] : [])),
    );
  return answers.slice(0, 1).map(({ node, variable }) => ({
    node,
    fact: `${variable.id.name} is given text here, but it is needed as a number.`,
    lesson:
      "prompt always gives text, even when the player types digits. Turn the answer into a number with Number(…).",
    repair: answers.flatMap(({ node }) => [insert(node.start, "Number("), insert(node.end, ")")]),
  }));
};

export const nameInText: Slip = (source) => {
  const texts = source.nodes.filter(
    (node) => node.type === "TemplateLiteral" || (node.type === "Literal" && typeof node.value === "string"),
  );
  const filled = (node: AnyNode, slot: RegExp): Change =>
    put(node, `\`${source.textOf(node).slice(1, -1).replace(slot, "${$1}")}\``);
  const inQuotes = texts.filter((node) => /^["'].*\$\{.+\}/.test(source.textOf(node)));
  const quoted = inQuotes.slice(0, 1).map((node) => ({
    node,
    fact: "This text has ${…} between ordinary quotes.",
    lesson: "${…} is only filled in between backticks. Put ` at both ends of the text.",
    repair: inQuotes.map((text) => filled(text, /\$\{(.+?)\}/g)),
  }));
  const unused = source.variables.filter(({ id, uses }) => uses.length === 0 && /^\w+$/.test(id.name));
  const named = unused.flatMap(({ id, declaration, scope }) => {
    const slot = new RegExp(`\\$?\\{?\\b(${id.name})\\b\\}?`);
    const from = isFunction(declaration) ? id.end : declaration.end;
    return texts
      .filter(
        (node) =>
          node.start >= from &&
          holds(scope, node) &&
          !inQuotes.includes(node) &&
          slot.test(source.textOf(node)),
      )
      .map((node) => ({
        node,
        fact: `Here ${id.name} is only a word in a text, so the variable ${id.name} is never used.`,
        lesson:
          "To use a variable, write its name outside the quotes, or inside ${…} in a text between backticks.",
        repair: [filled(node, slot)],
      }));
  });
  return [...quoted, ...named];
};
