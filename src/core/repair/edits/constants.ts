/** Wrong numbers, wrong text, and lists with an item too few or too many. */
import type { AnyNode } from "acorn";
import { insert, put } from "../../sandbox/changes.ts";
import { calleeOf } from "../../sandbox/syntax.ts";
import type { Code } from "../code.ts";
import { type Context, type Edit, edit, exchange, replace } from "../edit.ts";
import { ASK } from "../questions.ts";
import { askOfConstant, withNumber } from "./slips.ts";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Sets of characters that are typed out, and so can lose one. */
const SETS = ["0123456789", "AEIOU", "aeiou", "AEIOUaeiou", ALPHABET, ALPHABET.toLowerCase()];
const MOST_NEIGHBOURS = 4;

const textOf = (node: AnyNode | null): string | undefined =>
  node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;

const isInPrompt = (node: AnyNode, code: Code): boolean =>
  calleeOf(code.around(node, ({ type }) => type === "CallExpression"))?.name === "prompt";

/** The sets that have nearly the same characters as this text. */
function setsLike(text: string): string[] {
  const lacking = (a: string, b: string): number => new Set([...a].filter((one) => !b.includes(one))).size;
  return SETS.filter(
    (set) => text.length > 2 && lacking(set, text) + lacking(text, set) <= Math.max(2, set.length / 2),
  );
}

export function* numbers(node: AnyNode, { code, task, typeOf }: Context): Iterable<Edit> {
  if (node.type !== "Literal" || typeof node.value !== "number") return;
  for (const number of new Set([0, 1, 2, ...task.numbers]))
    yield withNumber(code, node, String(number), number === 0 ? 0.3 : 0.15);
  yield replace(ASK.type(code.of(node)), 0.1, node, node.value === 0 ? '""' : `"${node.value}"`, "quotes");
  for (const variable of code.valuesAt(node.start)) {
    const { name, role } = variable;
    const type = typeOf(variable);
    const isIgnored = role === "parameter" && code.usesOf(variable).length === 0;
    const weight = isIgnored ? 0.9 : role === "parameter" ? 0.2 : 0.08;
    if (type === "number" || !type) yield withNumber(code, node, name, weight);
    if (type === "number" && node.value > 1)
      for (const step of ["+ 1", "- 1"]) yield withNumber(code, node, `${name} ${step}`, weight / 3);
    if (type !== "string" && type !== "array") continue;
    yield withNumber(code, node, `${name}.length`, node.value > 1 ? 0.4 : 0.08);
    yield withNumber(code, node, `${name}.length - 1`, 0.08);
    if (type === "array") yield withNumber(code, node, `${name}[0]`, 0.08);
  }
}

function* rewordings(text: string, { task, quoted }: Context): Iterable<[text: string, weight: number]> {
  const isShort = text.length <= 1;
  for (const cased of [text.toUpperCase(), text.toLowerCase()])
    yield [cased, text.includes(" ") ? 0.05 : 0.5];
  for (const spaced of [text.trim(), `${text} `, ` ${text}`]) yield [spaced, isShort ? 0.3 : 0.1];
  for (const set of setsLike(text)) yield [set, 0.8];
  for (const mark of isShort ? "" : ".!") yield [text + mark, 0.03];
  // Words with a number in them could print the answer that the program should work out.
  const wordsOnly = (phrases: string[]): string[] => phrases.filter((phrase) => !/\d/.test(phrase));
  for (const phrase of wordsOnly(quoted)) yield [phrase, 0.14];
  for (const phrase of wordsOnly(task.phrases)) yield [phrase, text === "" ? 0.15 : 0.06];
  if (isShort)
    for (const letter of [...SETS, "_-,"].flatMap((set) => [set[0], set.at(-1)])) yield [letter ?? "", 0.05];
  if (text === "") for (const set of SETS) yield [set, 0.04];
}

export function* texts(node: AnyNode, context: Context): Iterable<Edit> {
  const { code } = context;
  if (node.type === "TemplateElement" && !isInPrompt(node, code)) {
    for (const [other, weight] of rewordings(code.of(node), context))
      if (weight >= 0.1) yield replace(ASK.text, weight / 2, node, other);
    if (/(?<!\$)\{/.test(code.of(node)))
      yield replace(ASK.textOrCode, 1, node, code.of(node).replaceAll("{", "${"));
  }
  if (node.type === "TemplateLiteral") {
    // A sum that is partly outside its braces.
    const inside = code
      .of(node)
      .replace(/\}( ?[-+*/] ?)(?:\$\{|(\d+))/, (_, sign, digits) => sign + (digits ? `${digits}}` : ""));
    yield replace(ASK.textOrCode, 0.8, node, inside);
  }
  if (node.type === "Literal" && node.regex) {
    const { pattern, flags } = node.regex;
    const whole = `^(?:${pattern.replace(/^\^|\$$/g, "")})$`;
    const patterns = [
      whole,
      pattern.replaceAll("|", ""),
      pattern.replace("*", "+"),
      pattern.replace(/\$$/, "+$"),
    ];
    for (const other of patterns) yield replace(ASK.text, 0.5, node, `/${other}/${flags}`);
    for (const flag of "gi") yield replace(ASK.text, 0.5, node, `/${pattern}/${flags}${flag}`);
  }
  const text = textOf(node);
  if (text === undefined) return;
  if (text.includes("${")) yield replace(ASK.textOrCode, 1.5, node, `\`${text}\``, "backticks");
  if (isInPrompt(node, code)) return;
  const question = askOfConstant(code, node, ASK.text);
  for (const [other, weight] of rewordings(text, context))
    yield replace(question, weight, node, JSON.stringify(other), `${text} ${other}`);
  if (/^(\d*|true|false)$/.test(text) || code.valuesAt(node.start).some(({ name }) => name === text))
    yield replace(ASK.type(code.of(node)), 0.5, node, text || "0", "no quotes");
  for (const variable of code.valuesAt(node.start).filter(({ role }) => role === "parameter"))
    yield replace(question, code.usesOf(variable).length === 0 ? 0.9 : 0.04, node, variable.name);
  const later = code.all("Literal").filter((other) => other.start > node.start && textOf(other));
  for (const other of later.slice(0, MOST_NEIGHBOURS).filter((one) => !isInPrompt(one, code))) {
    yield edit(ASK.branch, 0.3, [node, other], ...exchange(code, node, other));
    yield replace(question, 0.1, node, code.of(other));
    yield replace(askOfConstant(code, other, ASK.text), 0.1, other, code.of(node));
  }
}

const LONGEST_LIST = 30;

export function* lists(node: AnyNode, { code, task }: Context): Iterable<Edit> {
  if (node.type !== "ArrayExpression" || node.elements.length > LONGEST_LIST) return;
  const items = node.elements.flatMap((item) => item ?? []);
  if (items.length === 0) return;
  const listOf = (some: string[]): string => `[${some.join(", ")}]`;
  for (const item of items)
    yield edit(
      ASK.list,
      0.1,
      item,
      put(node, listOf(items.filter((one) => one !== item).map((one) => code.of(one)))),
    );
  const values = items.map((item) => (item.type === "Literal" ? item.value : undefined));
  const isText = values.every((value) => typeof value === "string");
  for (const set of setsLike(values.join("")))
    yield replace(ASK.list, 0.7, node, listOf([...set].map((one) => (isText ? `"${one}"` : one))));
  for (const extra of isText ? task.phrases : task.numbers) {
    yield edit(ASK.list, 0.1, node, insert(node.start + 1, `${JSON.stringify(extra)}, `));
    yield replace(ASK.list, 0.1, node, listOf([...items.map((one) => code.of(one)), JSON.stringify(extra)]));
  }
}
