import { closest, distance } from "fastest-levenshtein";
import { href } from "../../ui/href.ts";
import { nameOf, subjectOf } from "./query.ts";

export const MOST_HITS = 30;

interface Page {
  raw_url: string;
  content: string;
  /** Escaped text, with `<mark>` round the words that were found. */
  excerpt: string;
  meta: { title: string };
  filters: { section: string[] };
}

/** The part of Pagefind's browser API that is used. Pagefind ships no types for it. */
interface Pagefind {
  options(options: object): Promise<void>;
  filters(): Promise<{ name: Record<string, number> }>;
  search(words: string | null, options?: object): Promise<{ results: { data(): Promise<Page> }[] }>;
}

export interface Hit {
  address: string;
  title: string;
  section: string;
  excerptHtml: string;
}

export interface Found {
  hits: Hit[];
  /** A name that the query may be a misspelling of. */
  suggestion?: string;
}

async function load(): Promise<Pagefind> {
  const basePath = href("/pagefind/");
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${basePath}pagefind.js`);
  await pagefind.options({ basePath, noWorker: true, excerptLength: 28 });
  return pagefind;
}

let loading: Promise<Pagefind> | undefined;

/** Pagefind shortens a word until something matches, and so would answer "recursion" with every "r". */
function isAbout({ content, meta }: Page, subject: string): boolean {
  const text = `${meta.title} ${content}`.toLowerCase();
  const words = subject.match(/\p{L}{3,}/gu) ?? [];
  return words.every((word) =>
    text.includes(word.slice(0, Math.max(3, word.length - 4, word.length / 2 + 1))),
  );
}

/** Entries that have the query for a name come first, then text that holds its words. */
export async function find(query: string): Promise<Found> {
  loading ??= load();
  const pagefind = await loading;
  const names = Object.keys((await pagefind.filters()).name);

  async function pages(words: string | null, options?: object): Promise<Page[]> {
    const { results } = await pagefind.search(words, options);
    return Promise.all(results.slice(0, MOST_HITS).map(({ data }) => data()));
  }
  async function named(words: string): Promise<Page[]> {
    const name = nameOf(words);
    if (!names.includes(name)) return [];
    const found = await pages(null, { filters: { name }, sort: { order: "asc" } });
    const isTitled = ({ meta, raw_url }: Page): number =>
      Number(raw_url.startsWith("glossary/") && nameOf(meta.title) === name);
    return found.sort((a, b) => isTitled(b) - isTitled(a));
  }

  const subject = subjectOf(query);
  const found = [
    ...(await named(subject)),
    ...(await pages(subject)).filter((page) => isAbout(page, subject)),
  ];
  if (found.length === 0) {
    // In a sentence, a short word such as "not" or "for" is seldom the keyword.
    const words = subject.split(" ").filter((word) => !/^[a-z]{1,3}$/.test(word));
    found.push(...(await Promise.all(words.map(named))).flat());
  }

  const hits = found
    .filter((page, index) => found.findIndex(({ raw_url }) => raw_url === page.raw_url) === index)
    .slice(0, MOST_HITS)
    .map(({ raw_url, meta, filters, excerpt }) => ({
      address: href(`/${raw_url}`),
      title: meta.title,
      section: filters.section.join(),
      excerptHtml: excerpt,
    }));
  if (hits.length > 0) return { hits };
  const nearest = closest(subject, names);
  const isNear = distance(subject, nearest) <= Math.min(2, subject.length / 2 - 1);
  return { hits, suggestion: isNear ? nearest : undefined };
}
