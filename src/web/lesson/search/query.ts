/** Reads what a beginner types into the search box. */
export const MAX_QUERY_CHARACTERS = 100;

const QUESTION = /^(what|how|why)('s| is| are| does| do i| do you| do| can i| to)? (use |make |write |get )?/;

/** The form in which names are compared, so that `Loops` is `loop` and `.push()` is `push`. */
export function nameOf(words: string): string {
  return words
    .toLowerCase()
    .replace(/^\.(?=[a-z])|(?<=[a-z])\(\s*\);?$/g, "")
    .replace(/\b(a|an|the) /g, "")
    .replace(/(?<=[a-z]{2}[a-rt-z])s$/, "");
}

/** The query without the words that only make it a question. */
export function subjectOf(query: string): string {
  const tidy = query.slice(0, MAX_QUERY_CHARACTERS).toLowerCase().replace(/\s+/g, " ").trim();
  if (!QUESTION.test(tidy)) return tidy.replace(/(?<=\w)\?$/, "");
  const subject = tidy
    .replace(QUESTION, "")
    .replace(/( (mean|do|work))?\??$/, "")
    .replace(/\b(a|an|the) /g, "");
  return subject || tidy;
}
