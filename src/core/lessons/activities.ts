import type { MdastNode } from "satteri";
import { fenceAt, isFence, placeOf } from "./fences.ts";
import type { Tag } from "./outline.ts";

const ACTIVITIES = ["Predict", "Shell", "Order", "CatchBugs"];
/** The components that save progress under their `id`. */
const SAVERS = [...ACTIVITIES, "PlanIt"];

/** The `text` fence that holds an Order's plan. */
export function planFenceOf(node: Readonly<MdastNode>): Extract<MdastNode, { type: "code" }> | undefined {
  if (node.type !== "mdxJsxFlowElement" || node.name !== "Order") return undefined;
  const children: readonly MdastNode[] = node.children;
  return children.find((child) => isFence(child, "text"));
}

/** The attributes that an activity gets from its place and its fences. Undefined for any other node. */
export function addedAttributes(node: Readonly<MdastNode>, file: string): Record<string, string> | undefined {
  if (node.type !== "mdxJsxFlowElement" || !ACTIVITIES.includes(node.name ?? "")) return undefined;
  const fences = node.children.flatMap((_, index) => fenceAt(node.children, index, file) ?? []);
  const plan = planFenceOf(node);
  return {
    place: placeOf(node, file),
    ...(fences.length > 0 && { fences: JSON.stringify(fences) }),
    ...(plan && { steps: plan.value }),
  };
}

/** Throws, naming the place, unless each activity among one course's tags has an id of its own. */
export function checkActivityIds(tags: readonly Tag[]): void {
  const places = new Map<string, string>();
  for (const { name, props, place } of tags.filter((tag) => SAVERS.includes(tag.name))) {
    const { id = "" } = props;
    if (!/^[a-z0-9][a-z0-9-]*$/.test(id)) {
      throw new Error(`${place}: give this ${name} an id of small letters, digits and hyphens.`);
    }
    if (places.has(id)) throw new Error(`${place}: the id "${id}" is already used at ${places.get(id)}.`);
    places.set(id, place);
  }
}
