/** What search may find. Only what is named here is read, so hints, solutions and activities' answers stay out. */
import { type HastNode, htmlToHast, markdownToHast } from "satteri";
import { type Entry, loadGlossary, loadReference } from "../../src/node/lookup/entries.ts";
import { loadStyleGuide } from "../../src/node/styleGuide.ts";

export interface Passage {
  /** From the site's root, with no slash in front. */
  address: string;
  title: string;
  /** Where it is, for the reader. */
  section: string;
  text: string;
  /** A search for just one of these puts it first. */
  names?: string[];
}

type Element = Extract<HastNode, { type: "element" }>;

const PROSE = /^(p|ul|ol|table|blockquote)$/;
const INLINE = /^(a|code|em|kbd|span|strong)$/;

const childrenOf = (node: HastNode): readonly HastNode[] => ("children" in node ? node.children : []);

function first(node: HastNode | undefined, fits: (element: Element) => boolean): Element | undefined {
  for (const child of node ? childrenOf(node) : []) {
    const found = child.type === "element" && fits(child) ? child : first(child, fits);
    if (found) return found;
  }
  return undefined;
}

const tagged = (name: string) => (element: Element) => element.tagName === name;
const classed = (name: string) => (element: Element) => [element.properties.className].flat().includes(name);

function spacedText(node: HastNode): string {
  if (node.type === "text") return node.value;
  if (node.type === "element" && /^(script|style|astro-island)$/.test(node.tagName)) return "";
  if (node.type === "element" && classed("task-file")(node)) return "";
  const text = childrenOf(node).map(spacedText).join("");
  return node.type === "element" && INLINE.test(node.tagName) ? text : ` ${text} `;
}

const textOf = (node: HastNode | undefined): string =>
  node ? spacedText(node).replace(/\s+/g, " ").trim() : "";

/** A passage for the opening of a lesson, and one for each heading. */
function lessonPassages(article: Element, address: string): Passage[] {
  const title = textOf(first(article, tagged("h1")));
  const opening = { address, title, section: "Lesson", text: textOf(first(article, classed("lead"))) };
  const passages: Passage[] = [opening];
  let current: Passage = opening;
  for (const part of first(article, classed("prose"))?.children ?? []) {
    if (part.type !== "element") continue;
    if (classed("summary")(part)) {
      const text = textOf(first(part, classed("prose")));
      passages.push({ address: `${address}#remember`, title, section: "Summary of a lesson", text });
    } else if (/^h[23]$/.test(part.tagName)) {
      const section = `Lesson: ${title}`;
      current = { address: `${address}#${part.properties.id}`, title: textOf(part), section, text: "" };
      passages.push(current);
    } else if (PROSE.test(part.tagName) || classed("note")(part)) current.text += ` ${textOf(part)}`;
    else if (classed("sample")(part)) current.text += ` ${textOf(first(part, classed("astro-code")))}`;
  }
  return passages.filter(({ text }) => text.trim());
}

/** The passages of a built lesson or exercise. Any other page has none. */
export function pagePassages(html: string, address: string): Passage[] {
  const page = htmlToHast(html);
  const article = first(first(page, classed("lesson")), tagged("article"));
  if (article) return lessonPassages(article, address);
  const task = address.startsWith("exercises/") && first(page, classed("task"));
  if (!task) return [];
  const title = textOf(first(task, tagged("h1")));
  return [{ address, title, section: "Exercise", text: textOf(first(task, classed("prose"))) }];
}

function entryPassage({ id, term, also, text, example = "" }: Entry, page: string, section: string): Passage {
  return {
    address: `${page}/#${id}`,
    title: term,
    section,
    text: `${textOf(markdownToHast(text))} ${example}`,
    names: [term, ...also],
  };
}

/** The glossary, the reference and the style guide, in the order in which they answer a name. */
export async function lookupPassages(): Promise<Passage[]> {
  return [
    ...loadGlossary().map((term) => entryPassage(term, "glossary", "Glossary")),
    ...loadReference().flatMap(({ title, entries }) =>
      entries.map((entry) => entryPassage(entry, "reference", `Reference: ${title}`)),
    ),
    ...(await loadStyleGuide()).map(({ rule, title, reason, detail }) => ({
      address: `style/#${rule}`,
      title,
      section: "Style guide",
      text: textOf(markdownToHast(`${reason} ${detail}`)),
    })),
    {
      address: "review/",
      title: "Review",
      section: "Your work",
      text: "A few questions a day, from the lessons that you have finished.",
      names: ["review", "revise", "revision", "quiz"],
    },
    {
      address: "work/",
      title: "Back up your work",
      section: "Your work",
      text: "Save all your code and progress to one file, and open it on another computer.",
      names: ["backup", "back up", "save", "restore", "export", "lost work"],
    },
  ];
}
