/** A repair that is safe to make with one click. */
export interface Fix {
  label: string;
  /** The whole program, repaired. */
  source: string;
}

/** What to say about the text between two offsets. */
export interface Mistake {
  start: number;
  end: number;
  message: string;
  fix?: Fix;
}

/** A mistake as it is shown. Lines and columns count from 1, and the end is just past the last character. */
export interface Finding {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  message: string;
  /** TypeScript's own words, where `message` rewords them. */
  original?: string;
  fix?: Fix;
  /** The program runs, but probably not as it was meant to. */
  isWarning?: true;
}

/** What the type checker has to say about a file. None of it changes a verdict. */
export interface Review {
  typeErrors: Finding[];
  warnings: Finding[];
}

type Said = { line?: number; message: string };

/** Errors, then warnings. An error is left out if a warning, or the failed test in `said`, has the same words. */
export function findingsOf({ typeErrors, warnings }: Review, said?: Said): Finding[] {
  const earlier: Said[] = said ? [said, ...warnings] : warnings;
  const errors = typeErrors.filter(
    (error) => !earlier.some(({ line, message }) => line === error.line && message === error.message),
  );
  return [...errors, ...warnings];
}
