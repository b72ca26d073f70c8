import type TypeScript from "typescript";
import type { PackHelper, SolvedPack } from "./pack.ts";

/** `declare function …;` for a solution's function, with its doc comment. Undefined when it has none by that name. */
function declarationOf(ts: typeof TypeScript, source: string, name: string): string | undefined {
  const file = ts.createSourceFile("solution.ts", source, ts.ScriptTarget.Latest, true);
  const found = file.statements
    .filter(ts.isFunctionDeclaration)
    .find((candidate) => candidate.name?.text === name);
  if (!found) return undefined;
  const comment = ts.getJSDocCommentsAndTags(found).map((doc) => `${doc.getText()}\n`);
  const parameters = found.parameters.map((parameter) => parameter.getText()).join(", ");
  return `${comment.join("")}declare function ${name}(${parameters}): ${found.type?.getText() ?? "void"};`;
}

/** `declare class …` for a solution's class, with its doc comments. */
function classDeclarationOf(ts: typeof TypeScript, source: string, name: string): string | undefined {
  const { outputText } = ts.transpileDeclaration(source, {});
  const file = ts.createSourceFile("solution.d.ts", outputText, ts.ScriptTarget.Latest, true);
  const found = file.statements.filter(ts.isClassDeclaration).find((one) => one.name?.text === name);
  return found
    ?.getFullText()
    .replace(/^export (default |declare )/m, "declare ")
    .trim();
}

/** An exercise's reference, for others to use. Undefined when it declares no function to use. */
export function asHelper(ts: typeof TypeScript, pack: SolvedPack): PackHelper | undefined {
  if (pack.kind !== "function") return undefined;
  const { id, functionName: name, solution } = pack;
  const declaration = (pack.isClass ? classDeclarationOf : declarationOf)(ts, solution.source, name);
  if (!declaration) return undefined;
  const { code, names } = solution.program;
  return { id, name, declaration, source: solution.source, program: { code, names } };
}
