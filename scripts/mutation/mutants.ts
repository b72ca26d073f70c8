import ts from "typescript";
import { tokenise } from "../../src/core/checks/text/tokens.ts";

export interface Mutant {
  /** The line as it was, and what was done to it. It does not hold a line number, so it survives other edits. */
  name: string;
  source: string;
}

const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["/"],
  "&&": ["||"],
  "||": ["&&"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["="],
};
const METHODS: Record<string, string[]> = {
  floor: ["ceil", "round"],
  toUpperCase: ["toLowerCase", "toString"],
  toLowerCase: ["toUpperCase", "toString"],
  startsWith: ["includes", "endsWith"],
  push: ["unshift"],
  sort: ["reverse"],
  isInteger: ["isFinite"],
};

function isOutput(node: ts.Node): boolean {
  return ts.isCallExpression(node) && /^(console\.log|prompt)$/.test(node.expression.getText());
}

/** What a node could be replaced with. `isFreeText` holds for printed words that the task says nothing about. */
function replacements(node: ts.Node, isFreeText: (node: ts.Node) => boolean): string[] {
  const text = node.getText();
  if (ts.isBinaryExpression(node.parent) && node.parent.operatorToken === node) return OPERATORS[text] ?? [];
  if (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node) {
    return Object.hasOwn(METHODS, text) ? (METHODS[text] ?? []) : [];
  }
  if (ts.isNumericLiteral(node))
    return [Number(node.text) + 1, Number(node.text) - 1].map((value) => `(${value})`);
  if (text === "true" || text === "false") return [String(text === "false")];
  if (ts.isStringLiteral(node)) return isFreeText(node) ? [] : [node.text === "" ? '"z"' : '""'];
  if (ts.isPrefixUnaryExpression(node) && text.startsWith("!")) return [node.operand.getText()];
  if (ts.isPostfixUnaryExpression(node))
    return [node.operand.getText() + (text.endsWith("++") ? "--" : "++")];
  if (ts.isExpressionStatement(node)) return isFreeText(node.expression) ? [] : [";"];
  if (ts.isBreakOrContinueStatement(node)) return [";", text.startsWith("break") ? "continue;" : "break;"];
  if (ts.isWhileStatement(node) && !/\b(break|continue)\b/.test(text)) return [text.replace("while", "if")];
  return ts.isReturnStatement(node) || ts.isIfStatement(node) ? [";"] : [];
}

const spelt = (text: string): string =>
  ` ${tokenise(text)
    .map((token) => token.text)
    .join(" ")} `;

/** Every program that differs from `source` by one operator, bound, constant or dropped statement. */
export function mutantsOf(source: string, task: string): Mutant[] {
  const file = ts.createSourceFile("solution.ts", source, ts.ScriptTarget.Latest, true);
  const keyPhrases = [...task.replace(/```[\s\S]*?```/g, "").matchAll(/`([^`]+)`/g)]
    .map(([, phrase = ""]) => spelt(phrase.replace(/\bN\b|\d+/g, "")))
    .filter((phrase) => phrase.trim().length > 2);
  const isFreeText = (node: ts.Node): boolean => {
    const output = ts.findAncestor(node, isOutput) as ts.CallExpression | undefined;
    const isLiteral = output !== node || output.arguments.every(ts.isStringLiteral);
    return (
      output !== undefined &&
      isLiteral &&
      !keyPhrases.some((phrase) => spelt(node.getText()).includes(phrase))
    );
  };

  const mutants: Mutant[] = [];
  const seen = new Map<string, number>();
  const firstLine = (text: string): string => text.split("\n")[0]?.trim() ?? "";
  function visit(node: ts.Node): void {
    const start = node.getStart();
    for (const replacement of replacements(node, isFreeText)) {
      const mutated = source.slice(0, start) + replacement + source.slice(node.end);
      const lineStart = source.lastIndexOf("\n", start) + 1;
      const after = replacement === ";" ? "dropped" : firstLine(mutated.slice(lineStart));
      const name = `${firstLine(source.slice(lineStart))} → ${after}`;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      mutants.push({ name: seen.get(name) === 1 ? name : `${name} (${seen.get(name)})`, source: mutated });
    }
    ts.forEachChild(node, visit);
  }
  ts.forEachChild(file, visit);
  return mutants;
}
