import type TypeScript from "typescript";

type Ts = typeof TypeScript;

/** A node and all that is under it, in the order written. It does not enter those in `skipped`. */
export function nodesIn(root: TypeScript.Node, skipped?: ReadonlySet<TypeScript.Node>): TypeScript.Node[] {
  const nodes: TypeScript.Node[] = [];
  function visit(node: TypeScript.Node): void {
    if (skipped?.has(node)) return;
    nodes.push(node);
    node.forEachChild(visit);
  }
  visit(root);
  return nodes;
}

export function lineAt(file: TypeScript.SourceFile, offset: number): number {
  return file.getLineAndCharacterOfPosition(offset).line + 1;
}

export function lineOf(node: TypeScript.Node): number {
  return lineAt(node.getSourceFile(), node.getStart());
}

export function lastLineOf(node: TypeScript.Node): number {
  return lineAt(node.getSourceFile(), node.end);
}

export function isPrint(ts: Ts, node: TypeScript.Node): boolean {
  const call = ts.isExpressionStatement(node) ? node.expression : node;
  return ts.isCallExpression(call) && call.expression.getText().startsWith("console.");
}

export interface NamedFunction {
  name: string;
  statement: TypeScript.Statement;
  body: TypeScript.ConciseBody;
}

/** The functions at the top level, whether declared or held in a variable. */
export function functionsOf(ts: Ts, file: TypeScript.SourceFile): NamedFunction[] {
  return file.statements.flatMap((statement): NamedFunction[] => {
    if (ts.isFunctionDeclaration(statement)) {
      const { name, body } = statement;
      return name && body ? [{ name: name.text, statement, body }] : [];
    }
    if (!ts.isVariableStatement(statement)) return [];
    return statement.declarationList.declarations.flatMap(({ name, initializer: value }) =>
      value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value))
        ? [{ name: name.getText(), statement, body: value.body }]
        : [],
    );
  });
}
