import type TypeScript from "typescript";

/** `declare function …;` for a solution's function, with its doc comment. Undefined when it has none by that name. */
export function declarationOf(ts: typeof TypeScript, source: string, name: string): string | undefined {
  const file = ts.createSourceFile("solution.ts", source, ts.ScriptTarget.Latest, true);
  const found = file.statements
    .filter(ts.isFunctionDeclaration)
    .find((candidate) => candidate.name?.text === name);
  if (!found) return undefined;
  const comment = ts.getJSDocCommentsAndTags(found).map((doc) => `${doc.getText()}\n`);
  const parameters = found.parameters.map((parameter) => parameter.getText()).join(", ");
  return `${comment.join("")}declare function ${name}(${parameters}): ${found.type?.getText() ?? "void"};`;
}
