import { defineMdastPlugin, type MdastNode } from "satteri";
import { defined } from "../../core/base/defined.ts";
import { loadGlossary, type Term } from "./entries.ts";

type Marked = Extract<MdastNode, { type: "strong" | "inlineCode" }>;

const LESSON_FILE = /\/content\/courses\/([^/]+)\/\d+-([^/]+)\.mdx$/;

function markedIn(node: Readonly<MdastNode>): Marked[] {
  if (node.type === "strong" || node.type === "inlineCode") return [node];
  if (node.type === "heading" || node.type === "link" || !("children" in node)) return [];
  const children: readonly MdastNode[] = node.children;
  return children.flatMap(markedIn);
}

function wordsOf(node: Marked): string | undefined {
  if (node.type === "inlineCode") return node.value;
  const [only, more] = node.children;
  return (only?.type === "text" || only?.type === "inlineCode") && !more ? only.value : undefined;
}

/** Where a lesson defines a term: its first use in bold, or else as code. */
export function definingUse(lesson: Readonly<MdastNode>, { term, marked = term }: Term): Marked | undefined {
  if (marked === false) return undefined;
  const spellings = [marked, `${marked}s`];
  const uses = markedIn(lesson).filter((node) =>
    spellings.includes(wordsOf(node)?.replace(/\s+/g, " ") ?? ""),
  );
  return uses.find(({ type }) => type === "strong") ?? uses[0];
}

let glossary: Term[] | undefined;

/** Links each term to the glossary, in the lesson that teaches it. */
export const termsPlugin = defineMdastPlugin({
  name: "stepwise-terms",
  before(root, context) {
    const [, course, slug] = LESSON_FILE.exec(context.fileURL?.pathname ?? "") ?? [];
    glossary ??= loadGlossary();
    for (const term of glossary.filter(({ lesson }) => lesson === `${course}/${slug}`)) {
      const use = definingUse(root, term);
      if (!use) continue;
      const value = defined(wordsOf(use), "the words of a term");
      context.replaceNode(use, {
        type: "link",
        url: `../../glossary/#${term.id}`,
        children: [
          use.type === "strong"
            ? {
                type: "strong",
                children: [{ type: use.children[0]?.type === "inlineCode" ? "inlineCode" : "text", value }],
              }
            : { type: "inlineCode", value },
        ],
      });
    }
  },
});
