/** `matches[lms][studentKey]` is the id of a gradebook's row. An id means nothing in another LMS. */
export type HandMatches = Record<string, Record<string, string>>;

export interface MatchProps {
  matches: HandMatches | undefined;
  onMatches(matches: HandMatches): void;
}
