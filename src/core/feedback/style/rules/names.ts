import type TypeScript from "typescript";
import { lastLineOf, lineOf } from "../../tree.ts";
import type { Reading, Rule } from "../types.ts";
import { byCount, listedNames } from "../wording.ts";

const EMPTY_WORDS =
  /^(foo|bar|baz|blah|asdf|qwerty|abc|xyz|stuff|things?|thingy|whatever|variable|func|do(it|stuff)|my_?(var|variable|func|function))\d*$/i;
const NUMBERED = /^([a-z]|var|temp|tmp)\d+$/i;
const ONE_KEY = /^([a-z])\1+$/i;
const SHORT_WORDS = /^(_+|at|by|ch|go|hi|id|lo|me|no|ok|on|pi|to|up|dx|dy)$/i;
/** Within this many lines, a reader can see all that a name is used for. */
const AT_A_GLANCE = 8;

type Declaration =
  TypeScript.VariableDeclaration | TypeScript.ParameterDeclaration | TypeScript.BindingElement;

function isCustomary({ ts, checker }: Reading, declaration: Declaration, name: string): boolean {
  const scope = ts.findAncestor(
    declaration,
    (node) =>
      ts.isFunctionLike(node) ||
      ts.isIterationStatement(node, false) ||
      ts.isCatchClause(node) ||
      ts.isSourceFile(node),
  );
  if (!scope || ts.isCatchClause(scope)) return true;
  const isBrief = lastLineOf(scope) - lineOf(scope) < AT_A_GLANCE;
  const isCallback = ts.isFunctionLike(scope) && ts.isCallExpression(scope.parent);
  const isLoopVariable = ts.isIterationStatement(scope, false) && declaration.end <= scope.statement.pos;
  if (isLoopVariable || (isCallback && isBrief)) return true;

  const type = checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(declaration.name));
  if (type.flags & ts.TypeFlags.String) return name === "c" || (name === "s" && isBrief);
  if (!(type.flags & (ts.TypeFlags.Number | ts.TypeFlags.Any))) return false;
  return /^[ijkn]$/.test(name) || (isBrief && /^[abxy]$/.test(name));
}

export const unclearName: Rule = (reading) => {
  const { ts, nodes, givenNames, context } = reading;
  const unclear = nodes.flatMap((node) => {
    const isValue = ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
    if (!(isValue || ts.isFunctionDeclaration(node)) || !node.name || !ts.isIdentifier(node.name)) return [];
    const name = node.name.text;
    if (givenNames.has(name) || name === context.functionName) return [];
    // In other scripts, one or two characters can be a whole word.
    const isTerse = /^\w\w?$/.test(name) && !SHORT_WORDS.test(name);
    if (isTerse) return isValue && isCustomary(reading, node, name) ? [] : [node.name];
    return [EMPTY_WORDS, NUMBERED, ONE_KEY].some((pattern) => pattern.test(name)) ? [node.name] : [];
  });
  if (!unclear[0]) return undefined;
  const names = unclear.map(({ text }) => text);
  const advice = byCount(
    names,
    "does not say what it is for. Give it",
    "do not say what they are for. Give each",
  );
  return {
    line: lineOf(unclear[0]),
    text: `${listedNames(names)} ${advice} a name that does, everywhere that it is used.`,
  };
};
