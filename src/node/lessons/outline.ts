import { type MdastNode, mdxToMdast } from "satteri";
import { type Fence, fenceAt, placeOf } from "./fences.ts";

/** A component in a lesson, with those of its props that are plain text. */
export interface Tag {
  place: string;
  name: string;
  props: Record<string, string>;
}

/** All that a lesson holds besides prose. */
export interface Outline {
  fences: Fence[];
  tags: Tag[];
}

function tagOf(node: MdastNode, file: string): Tag | undefined {
  if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return undefined;
  const props = node.attributes.flatMap((prop) =>
    prop.type === "mdxJsxAttribute" && typeof prop.value === "string" ? [[prop.name, prop.value]] : [],
  );
  return { place: placeOf(node, file), name: node.name ?? "", props: Object.fromEntries(props) };
}

function parse(mdx: string, file: string): MdastNode {
  try {
    return mdxToMdast(mdx);
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

export function outlineOf(mdx: string, file: string): Outline {
  const outline: Outline = { fences: [], tags: [] };
  function visit(node: MdastNode, index: number, siblings: readonly MdastNode[]): void {
    const fence = fenceAt(siblings, index, file);
    const tag = tagOf(node, file);
    if (fence) outline.fences.push(fence);
    if (tag) outline.tags.push(tag);
    if ("children" in node) node.children.forEach(visit);
  }
  visit(parse(mdx, file), 0, []);
  return outline;
}
