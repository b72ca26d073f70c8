import { parseExpressionAt } from "acorn";
import { type MdastNode, mdxToMdast } from "satteri";
import { messageOf } from "../base/messageOf.ts";
import { addedAttributes } from "./activities.ts";
import { type Fence, fenceAt, locationOf } from "./fences.ts";

/** A component in a lesson, with those of its props that are plain text. */
export interface Tag {
  location: string;
  name: string;
  props: Record<string, string>;
  /** Its props that are arrays of text. */
  lists: Record<string, string[]>;
}

/** All that a lesson holds besides prose. */
export interface ParsedLesson {
  fences: Fence[];
  tags: Tag[];
}

/** The ids of the exercises that a lesson sets, in order. A game's design comes before the game. */
export function exercisesIn(tags: readonly Tag[]): string[] {
  return tags.flatMap(({ name, props }) =>
    name === "Exercise" ? [props.design, props.id].filter((id) => id !== undefined) : [],
  );
}

function textsIn(expression: string): string[] | undefined {
  const list = parseExpressionAt(expression, 0, { ecmaVersion: "latest" });
  if (list.type !== "ArrayExpression") return undefined;
  const texts = list.elements.map((item) => {
    if (item?.type === "TemplateLiteral") return item.quasis[0]?.value.cooked;
    return item?.type === "Literal" ? item.value : undefined;
  });
  return texts.every((text) => typeof text === "string") ? texts : undefined;
}

function tagOf(node: MdastNode, file: string): Tag | undefined {
  if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return undefined;
  const props = node.attributes.flatMap((prop) =>
    prop.type === "mdxJsxAttribute" && typeof prop.value === "string" ? [[prop.name, prop.value]] : [],
  );
  const lists = node.attributes.flatMap((prop) => {
    if (prop.type !== "mdxJsxAttribute" || typeof prop.value !== "object" || !prop.value) return [];
    const texts = textsIn(prop.value.value);
    return texts ? [[prop.name, texts]] : [];
  });
  return {
    location: locationOf(node, file),
    name: node.name ?? "",
    props: { ...Object.fromEntries(props), ...addedAttributes(node, file) },
    lists: Object.fromEntries(lists),
  };
}

function parse(mdx: string, file: string): MdastNode {
  try {
    return mdxToMdast(mdx);
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

export function parseLesson(mdx: string, file: string): ParsedLesson {
  const parsed: ParsedLesson = { fences: [], tags: [] };
  function visit(node: MdastNode, index: number, siblings: readonly MdastNode[]): void {
    const fence = fenceAt(siblings, index, file);
    const tag = tagOf(node, file);
    if (fence) parsed.fences.push(fence);
    if (tag) parsed.tags.push(tag);
    // An Order that names an exercise is tested by that exercise's checks, so its fence is no sample.
    if (tag?.name === "Order" && tag.props.exercise) return;
    if ("children" in node) node.children.forEach(visit);
  }
  visit(parse(mdx, file), 0, []);
  return parsed;
}
