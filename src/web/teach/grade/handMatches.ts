/** By LMS, since an id means nothing in another's gradebook: a row's id by a student's key. */
export type HandMatches = Record<string, Record<string, string>>;

export interface MatchProps {
  matches: HandMatches | undefined;
  onMatches(matches: HandMatches): void;
}
