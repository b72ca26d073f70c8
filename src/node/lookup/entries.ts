/** The glossary and the reference, from their files under `content/`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { ROOT } from "../paths.ts";

const text = z.string().trim().min(1);

const idOf = (words: string): string => (words.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");

const entry = z.strictObject({
  term: text.regex(/[a-z]/i, "Name it in words, and put its sign under also"),
  also: z.array(text).default([]).describe("Other names and signs that a search finds it by."),
  lesson: text.describe("The lesson that teaches it, such as basics/values."),
  text: text.describe("Markdown: one or two sentences."),
  example: text.optional().describe("A whole program. A line `CODE → VALUE` shows what that code gives."),
  answers: z.array(text).default([]).describe("What the tests type at the example's prompts."),
  prints: text.optional(),
});

const term = entry.extend({
  marked: z
    .union([text, z.literal(false)])
    .optional()
    .describe("The bold words or code in its lesson that link here, if they are not the term. Or false."),
});

const topic = z.strictObject({ title: text, entries: z.array(entry).min(1) });

export type Entry = z.infer<typeof entry> & { id: string };
export type Term = z.infer<typeof term> & { id: string };

export interface Topic {
  id: string;
  title: string;
  entries: Entry[];
}

function read<Item>(file: string, item: z.ZodType<Item>): Item[] {
  const parsed = z.array(item).safeParse(parse(readFileSync(join(ROOT, file), "utf8")));
  if (!parsed.success) throw new Error(`${file}: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** Gives each its anchor. */
function withIds<Item extends { term: string }>(items: Item[], file: string): (Item & { id: string })[] {
  const ids = items.map((item) => idOf(item.term));
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated) throw new Error(`${file}: two entries would have the address #${repeated}. Rename one.`);
  return items.map((item) => ({ ...item, id: idOf(item.term) }));
}

/** In alphabetical order. */
export function loadGlossary(): Term[] {
  const file = "content/glossary.yaml";
  return withIds(read(file, term), file).sort((a, b) => a.id.localeCompare(b.id, "en"));
}

export function loadReference(): Topic[] {
  const file = "content/reference.yaml";
  return read(file, topic).map(({ title, entries }) => ({
    id: `topic-${idOf(title)}`,
    title,
    entries: withIds(entries, file),
  }));
}

export interface ExampleLine {
  code: string;
  value?: string;
}

export function linesOf(example: string): ExampleLine[] {
  return example.split("\n").map((line) => {
    const [code = "", value] = line.split(" → ");
    return { code, value };
  });
}
