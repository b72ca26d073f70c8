import type TypeScript from "typescript";
import { functionsOf, isPrint, nodesIn } from "../tree.ts";

const TESTING_WORDS = /\b(should (be|print|return|give)|expect(ed|ing|s)?\b|test(ing)?\b)/i;
const DEBUGGING_WORDS = /^["'`]\W*debug/i;

/** The statements that are there to try a function out, and not for the player. */
export function testCodeIn(
  ts: typeof TypeScript,
  file: TypeScript.SourceFile,
  functionName: string | undefined,
): TypeScript.Statement[] {
  const functions = functionsOf(ts, file);
  const main = functions.find(({ name }) => name === "main");
  const names = new Set(functions.filter((one) => one !== main).map(({ name }) => name));
  const topLevel = file.statements.filter((one) => !functions.some(({ statement }) => statement === one));
  const inMain = main && ts.isBlock(main.body) ? main.body.statements : [];
  const driver = [...topLevel, ...inMain];

  const learnerCalls = (node: TypeScript.Node): TypeScript.CallExpression[] =>
    nodesIn(node)
      .filter(ts.isCallExpression)
      .filter((call) => names.has(call.expression.getText()));
  const textsIn = (node: TypeScript.Node): string[] =>
    nodesIn(node)
      .filter((part) => ts.isStringLiteral(part) || ts.isTemplateLiteralToken(part))
      .map((part) => part.getText());
  const isMadeUp = (value: TypeScript.Node): boolean => !nodesIn(value).some(ts.isIdentifier);
  // One file can hold a whole game and still be checked for one of its functions.
  const isGame = driver.some(
    (statement) =>
      ts.isWhileStatement(statement) ||
      ts.isDoStatement(statement) ||
      (ts.isIterationStatement(statement, false) && nodesIn(statement).some(ts.isBreakOrContinueStatement)),
  );

  /** A statement that shows nothing and leaves the exercise's function alone may be filling a table for it. */
  function isSetUp(statement: TypeScript.Statement, calls: TypeScript.CallExpression[]): boolean {
    const called = functions.filter(({ name }) => calls.some((call) => call.expression.getText() === name));
    return ![statement, ...called.map(({ body }) => body)]
      .flatMap((part) => nodesIn(part))
      .some((node) => ts.isIdentifier(node) && [functionName, "console", "prompt"].includes(node.text));
  }

  // When the exercise is a class, code that makes or uses an object of it is trying it out.
  const isClass = file.statements.some(
    (one) => ts.isClassDeclaration(one) && one.name?.text === functionName,
  );
  const objects = new Set(isClass && !isGame ? [functionName] : []);
  function triesClass(statement: TypeScript.Statement): boolean {
    if (objects.size === 0 || ts.isClassDeclaration(statement)) return false;
    if (!nodesIn(statement).some((node) => ts.isIdentifier(node) && objects.has(node.text))) return false;
    if (ts.isVariableStatement(statement))
      for (const { name } of statement.declarationList.declarations) objects.add(name.getText());
    return true;
  }

  function isTest(statement: TypeScript.Statement): boolean {
    if (triesClass(statement)) return true;
    const calls = learnerCalls(statement);
    if (calls.length === 0) return false;
    if (functionName !== undefined && functionName !== "main" && !isGame) {
      if (calls.some((call) => call.expression.getText() === functionName)) return true;
      return !ts.isVariableStatement(statement) && !isSetUp(statement, calls);
    }
    if (!isPrint(ts, statement)) return false;
    if (textsIn(statement).some((text) => TESTING_WORDS.test(text))) return true;
    const isBesideMain = main !== undefined && statement.parent === file;
    return isBesideMain && calls.some((call) => call.arguments.length > 0 && call.arguments.every(isMadeUp));
  }

  const debugging = nodesIn(file)
    .filter(ts.isExpressionStatement)
    .filter((statement) => isPrint(ts, statement) && DEBUGGING_WORDS.test(textsIn(statement)[0] ?? ""));
  return [...new Set([...driver.filter(isTest), ...debugging])].sort((a, b) => a.pos - b.pos);
}
