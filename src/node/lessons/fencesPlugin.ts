import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { defineMdastPlugin, type MdastNode, type MdastVisitorContext } from "satteri";
import { ROOT } from "../paths.ts";
import { type Fence, fenceAt, isFence } from "./fences.ts";

/** Components that only wrap text, so a fence inside one is an ordinary sample. */
const WRAPPERS = /^(Note|[a-z].*)$/;

function rewriteFences(parent: Readonly<MdastNode>, file: string, context: MdastVisitorContext): void {
  if (!("children" in parent)) return;
  const children: readonly MdastNode[] = parent.children;
  const takesFences = parent.type === "mdxJsxFlowElement" && !WRAPPERS.test(parent.name ?? "div");
  const taken: Fence[] = [];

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
    } else if (isFence(child, "output")) {
      context.removeNode(child);
    } else {
      rewriteFences(child, file, context);
    }
  });
  if (takesFences && taken.length > 0) context.setAttribute(parent, "fences", JSON.stringify(taken));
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
