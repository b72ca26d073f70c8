/** Writes spaces over a file's types, so that all else keeps its line and column. */
import { tsPlugin } from "@sveltejs/acorn-typescript";
import { type Node, type Options, Parser, type Program, parse, type Token, tokenizer } from "acorn";

const OPTIONS: Options = {
  // esbuild rewrites anything newer.
  ecmaVersion: 2023,
  sourceType: "module",
  locations: true,
  preserveParens: true,
  allowHashBang: false,
};
/** The parser backtracks, and on some strange files that would take minutes. Those are left to esbuild. */
const MOST = { characters: 30_000, tokensRead: 100_000 };

/** acorn's types leave out the methods that its plugins override. */
type Extensible = new (options: Options, source: string) => { parse(): Program; nextToken(): void };

class TypeScriptParser extends (Parser.extend(tsPlugin()) as unknown as Extensible) {
  #tokensRead = 0;

  override nextToken(): void {
    if (++this.#tokensRead > MOST.tokensRead) throw new RangeError("The file takes too long to read.");
    super.nextToken();
  }
}

const TYPE = /^TS(TypeAnnotation|TypeParameter(Declaration|Instantiation)|(Interface|TypeAlias)Declaration)$/;
const ASSERTION = /^TS(As|Satisfies|NonNull)Expression$/;

/** The fields of the TypeScript parser's nodes that are read here. */
interface TypedNode extends Node {
  name?: string;
  expression?: TypedNode;
  left?: TypedNode;
  typeName?: TypedNode;
  params?: TypedNode[];
  optional?: boolean;
}

export interface JavaScript {
  code: string;
  tree: Program;
  tokens: Token[];
}

function childrenOf(node: Node): TypedNode[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string" && "start" in value)
    .sort((a, b) => a.start - b.start);
}

function isReserved(word: string): boolean {
  return word === "enum" || tokenizer(word, OPTIONS).getToken().type.keyword !== undefined;
}

/** What this parser lets through and esbuild refuses, such as `callback: function` and `a as number = 1`. */
function hasLaxType(node: TypedNode, source: string): boolean {
  const name = node.type === "TSQualifiedName" ? node.left?.name : node.typeName?.name;
  // `as const` is the one use of a reserved word as a type.
  if (name && name !== "const" && isReserved(name)) return true;
  if (node.type === "AssignmentExpression" && /^TS(As|Satisfies)/.test(node.left?.type ?? "")) return true;
  if (node.type === "TSTypeParameterInstantiation" && /,\s*>$/.test(source.slice(node.start, node.end)))
    return true;
  return childrenOf(node).some((child) => hasLaxType(child, source));
}

/** The kinds of a tree's nodes, nested as they are, with the types left out. `erase` is told where those are. */
function shapeOf(node: TypedNode, erase?: (start: number, end: number) => void): string {
  if (TYPE.test(node.type)) {
    erase?.(node.start, node.end);
    return "";
  }
  if (ASSERTION.test(node.type) && node.expression) {
    erase?.(node.expression.end, node.end);
    return shapeOf(node.expression, erase);
  }
  for (const { optional, name, start, end } of node.params ?? [])
    if (optional && name) erase?.(start + name.length, end);
  const children = childrenOf(node).map((child) => shapeOf(child, erase));
  return `${node.type}(${children.join("")})`;
}

/**
 * Throws, or gives undefined, unless what is left parses to the same tree as the TypeScript. That refuses an `enum`,
 * and also `a + b as number * c`, which would come to mean `a + b * c`.
 */
export function eraseTypes(source: string): JavaScript | undefined {
  if (source.length > MOST.characters) return undefined;
  const typed = new TypeScriptParser(OPTIONS, source).parse();
  if (hasLaxType(typed, source)) return undefined;
  const characters = source.split("");
  const shape = shapeOf(typed, (start, end) => {
    for (let at = start; at < end; at++) if (/\S/.test(source.charAt(at))) characters[at] = " ";
  });
  const code = characters.join("");
  const tokens: Token[] = [];
  const tree = parse(code, { ...OPTIONS, onToken: tokens });
  return shapeOf(tree) === shape ? { code, tree, tokens } : undefined;
}
