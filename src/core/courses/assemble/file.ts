import MagicString from "magic-string";
import type TS from "typescript";

/** A name that means something at the top level of its file, or outside the file. */
export interface Mention {
  name: string;
  node: TS.Identifier;
}

/** One top-level statement. */
export interface Piece {
  node: TS.Statement;
  /** The range of the statement with the comments above and beside it. */
  start: number;
  end: number;
  declares: Set<string>;
  mentions: Mention[];
}

export interface ParsedFile {
  text: string;
  pieces: Piece[];
  declares: Set<string>;
  checker: TS.TypeChecker;
}

export function descendantsOf(root: TS.Node): TS.Node[] {
  const nodes = [root];
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child));
  return nodes;
}

/** Takes out `export`, and `declare` statements: neither is needed once the files are joined. */
function withoutModuleSyntax(ts: typeof TS, source: string): string {
  const file = ts.createSourceFile("file.ts", source, ts.ScriptTarget.Latest, true);
  const edited = new MagicString(source);
  for (const statement of file.statements) {
    const modifiers = (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || [];
    const isAmbient = modifiers.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
    const isNameless =
      (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)) && !statement.name;
    if (isAmbient || isNameless || ts.isExportDeclaration(statement)) {
      edited.remove(statement.getStart(), statement.end);
    } else if (ts.isExportAssignment(statement)) {
      const { expression } = statement;
      if (ts.isCallExpression(expression)) edited.remove(statement.getStart(), expression.getStart());
      else
        edited.overwrite(
          statement.getStart(),
          statement.end,
          ts.isIdentifier(expression) ? "" : `void (${expression.getText()});`,
        );
    } else {
      for (const modifier of modifiers) {
        if (modifier.kind !== ts.SyntaxKind.ExportKeyword && modifier.kind !== ts.SyntaxKind.DefaultKeyword)
          continue;
        edited.remove(modifier.getStart(), modifier.end + (source[modifier.end] === " " ? 1 : 0));
      }
    }
  }
  return edited.toString();
}

/** Binds the file alone, with no library: a name with no declaration is then a global or a helper. */
function bind(ts: typeof TS, text: string): { file: TS.SourceFile; checker: TS.TypeChecker } {
  const file = ts.createSourceFile("file.ts", text, ts.ScriptTarget.Latest, true);
  const host: TS.CompilerHost = {
    getSourceFile: () => file,
    getDefaultLibFileName: () => "lib.d.ts",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    getNewLine: () => "\n",
    useCaseSensitiveFileNames: () => true,
    fileExists: (name) => name === file.fileName,
    readFile: () => undefined,
    writeFile: () => undefined,
  };
  const options = { noLib: true, noResolve: true, types: [], target: ts.ScriptTarget.Latest };
  return { file, checker: ts.createProgram([file.fileName], options, host).getTypeChecker() };
}

function isPropertyOrLabel(ts: typeof TS, node: TS.Identifier): boolean {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) || ts.isPropertyAssignment(parent)) return parent.name === node;
  if (ts.isQualifiedName(parent)) return parent.right === node;
  if (ts.isBindingElement(parent)) return parent.propertyName === node;
  return ts.isLabeledStatement(parent) || ts.isBreakOrContinueStatement(parent);
}

/** Splits a file into top-level statements, each with the names that it declares and mentions. */
export function parseFile(ts: typeof TS, source: string): ParsedFile {
  const text = withoutModuleSyntax(ts, source.replace(/^\uFEFF?(#!.*)?/, "").replaceAll("\r\n", "\n"));
  const { file, checker } = bind(ts, text);
  const meanings = ts.SymbolFlags.Value | ts.SymbolFlags.Type | ts.SymbolFlags.Namespace;
  const topLevel = new Set(checker.getSymbolsInScope(file, meanings));

  let start = 0;
  const pieces = file.statements.map((statement): Piece => {
    const end = ts.getTrailingCommentRanges(text, statement.end)?.at(-1)?.end ?? statement.end;
    const piece: Piece = { node: statement, start, end, declares: new Set(), mentions: [] };
    start = end;
    for (const node of descendantsOf(statement)) {
      if (!ts.isIdentifier(node) || isPropertyOrLabel(ts, node)) continue;
      const symbol =
        ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node
          ? checker.getShorthandAssignmentValueSymbol(node.parent)
          : checker.getSymbolAtLocation(node);
      if (symbol?.declarations?.length && !topLevel.has(symbol)) continue;
      piece.mentions.push({ name: node.text, node });
      if (symbol?.declarations?.some((declaration) => ts.getNameOfDeclaration(declaration) === node)) {
        piece.declares.add(node.text);
      }
    }
    return piece;
  });
  return { text, pieces, checker, declares: new Set(pieces.flatMap((piece) => [...piece.declares])) };
}

/** These pieces, and all that they need of their own file, without following the name `barrier`. */
export function withDependencies(file: ParsedFile, roots: Iterable<Piece>, barrier?: string): Set<Piece> {
  const reached = new Set(roots);
  for (const piece of reached) {
    for (const { name } of piece.mentions) {
      if (name === barrier) continue;
      for (const other of file.pieces) if (other.declares.has(name)) reached.add(other);
    }
  }
  return reached;
}

/** The globals and helpers that these pieces mention. */
export function outsideNames(file: ParsedFile, pieces: Iterable<Piece>): Set<string> {
  const names = [...pieces].flatMap((piece) => piece.mentions.map(({ name }) => name));
  return new Set(names.filter((name) => !file.declares.has(name)));
}
