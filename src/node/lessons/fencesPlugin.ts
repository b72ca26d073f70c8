import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { defineMdastPlugin, type MdastNode, type MdastVisitorContext } from "satteri";
import { addedAttributes, planFenceOf } from "../../core/lessons/activities.ts";
import { type Fence, fenceAt, isFence } from "../../core/lessons/fences.ts";
import { ROOT } from "../paths.ts";

/** Components that only wrap text, so a fence inside one is an ordinary sample. */
const WRAPPERS = /^(Note|[a-z].*)$/;

function rewriteFences(parent: Readonly<MdastNode>, file: string, context: MdastVisitorContext): void {
  if (!("children" in parent)) return;
  const children: readonly MdastNode[] = parent.children;
  const takesFences = parent.type === "mdxJsxFlowElement" && !WRAPPERS.test(parent.name ?? "div");
  const taken: Fence[] = [];
  const added = addedAttributes(parent, file) ?? {};
  const plan = planFenceOf(parent);

  children.forEach((child, index) => {
    const fence = fenceAt(children, index, file);
    if (fence && takesFences) {
      taken.push(fence);
      context.removeNode(child);
    } else if (fence) {
      context.replaceNode(child, {
        type: "mdxJsxFlowElement",
        name: "Sample",
        attributes: [{ type: "mdxJsxAttribute", name: "fences", value: JSON.stringify([fence]) }],
        children: [],
      });
    } else if (isFence(child, "output") || child === plan) {
      context.removeNode(child);
    } else {
      rewriteFences(child, file, context);
    }
  });
  if (!takesFences) return;
  if (taken.length > 0) added.fences = JSON.stringify(taken);
  for (const [name, value] of Object.entries(added)) context.setAttribute(parent, name, value);
}

/** Turns each `ts` fence into a `<Sample>`, or into the `fences` prop of the component that holds it. */
export const fencesPlugin = defineMdastPlugin({
  name: "stepwise-fences",
  options: { position: true },
  before(root, context) {
    const file = context.fileURL ? relative(ROOT, fileURLToPath(context.fileURL)) : "lesson";
    rewriteFences(root, file, context);
  },
});
