/** A program from an exercise's `right/` or `wrong/`. */
export interface Sample {
  /** Its path, as a message would give it. */
  file: string;
  name: string;
  /** The whole program, even if its file holds only an edit. */
  source: string;
}

export interface Samples {
  folder: string;
  right: Sample[];
  wrong: Sample[];
  /** The fingerprint of how each wrong program fails, by its name. */
  recorded: Record<string, string>;
}

/** A `.ts` file holds a whole program, and a `.diff` file an edit of the solution. */
export const SAMPLE_EXTENSION = /\.(ts|diff)$/;
export const PLAN_SAMPLE_EXTENSION = /\.(txt|plan|diff)$/;

/** Fingerprints are stored, since a build that checked every wrong program would take a minute longer. */
export const RECORDED_FILE = "wrong/recorded.json";

/** The text of each `// label: …` comment. */
export function sampleNotes(source: string, label: "expect" | "cause" | "when" | "unless"): string[] {
  return [...source.matchAll(new RegExp(`^// ${label}: *(\\S.*)$`, "gm"))].map(([, text = ""]) =>
    text.trim(),
  );
}

export function sampleNote(source: string, label: "expect" | "cause"): string | undefined {
  return sampleNotes(source, label)[0];
}
