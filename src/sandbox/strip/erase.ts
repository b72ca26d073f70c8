/** Writes spaces over a file's types, so that all else stays in its place. */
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
  expression?: TypedNode;
  left?: TypedNode;
  typeName?: { name?: string };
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

/** What this parser lets through and esbuild refuses, such as `callback: function` and `a as number = 1`. */
function hasLaxType(node: TypedNode): boolean {
  const name = node.typeName?.name;
  if (name && name !== "const" && tokenizer(name, OPTIONS).getToken().type.keyword) return true;
  if (node.type === "AssignmentExpression" && /^TS(As|Satisfies)/.test(node.left?.type ?? "")) return true;
  return childrenOf(node).some(hasLaxType);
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
  if (node.type === "Identifier" && node.optional && "name" in node)
    erase?.(node.start + String(node.name).length, node.end);
  const children = childrenOf(node).map((child) => shapeOf(child, erase));
  return `${node.type}(${children.join("")})`;
}

/**
 * Throws, or gives undefined, unless what is left is JavaScript with the very shape of the TypeScript. So an `enum`
 * is not taken, and nor is `a + b as number * c`, which would come to mean `a + b * c`.
 */
export function eraseTypes(source: string): JavaScript | undefined {
  if (source.length > MOST.characters) return undefined;
  const typed = new TypeScriptParser(OPTIONS, source).parse();
  if (hasLaxType(typed)) return undefined;
  const characters = source.split("");
  const shape = shapeOf(typed, (start, end) => {
    for (let at = start; at < end; at++) if (/\S/.test(source.charAt(at))) characters[at] = " ";
  });
  const code = characters.join("");
  const tokens: Token[] = [];
  const tree = parse(code, { ...OPTIONS, onToken: tokens });
  return shapeOf(tree) === shape ? { code, tree, tokens } : undefined;
}
