import type { MdastNode } from "satteri";
import { fenceAt, isFence, locationOf } from "./fences.ts";
import type { Tag } from "./parseLesson.ts";

const ACTIVITIES = ["Predict", "Shell", "Order", "CatchBugs", "Trace"];
/** The components that save progress under their `id`. */
const SAVERS = [...ACTIVITIES, "PlanIt"];

/** The `text` fence that holds an Order's plan. */
export function planFenceOf(node: Readonly<MdastNode>): Extract<MdastNode, { type: "code" }> | undefined {
  if (node.type !== "mdxJsxFlowElement" || node.name !== "Order") return undefined;
  const children: readonly MdastNode[] = node.children;
  return children.find((child) => isFence(child, "text"));
}

/** The attributes that an activity gets from its location and its fences. Undefined for any other node. */
export function addedAttributes(node: Readonly<MdastNode>, file: string): Record<string, string> | undefined {
  if (node.type !== "mdxJsxFlowElement" || !ACTIVITIES.includes(node.name ?? "")) return undefined;
  const fences = node.children.flatMap((_, index) => fenceAt(node.children, index, file) ?? []);
  const plan = planFenceOf(node);
  return {
    location: locationOf(node, file),
    ...(fences.length > 0 && { fences: JSON.stringify(fences) }),
    ...(plan && { steps: plan.value }),
  };
}

/** Throws, naming the location, unless each activity among one course's tags has an id of its own. */
export function checkActivityIds(tags: readonly Tag[]): void {
  const locations = new Map<string, string>();
  for (const { name, props, location } of tags.filter((tag) => SAVERS.includes(tag.name))) {
    const { id = "" } = props;
    if (!/^[a-z0-9][a-z0-9-]*$/.test(id)) {
      throw new Error(`${location}: give this ${name} an id of small letters, digits and hyphens.`);
    }
    if (locations.has(id))
      throw new Error(`${location}: the id "${id}" is already used at ${locations.get(id)}.`);
    locations.set(id, location);
  }
}
