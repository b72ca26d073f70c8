import type { KnownMistake } from "../checks/diagnosis.ts";

/** A program from an exercise's `right/` or `wrong/`. */
export interface Sample {
  /** Its path, as a message would give it. */
  file: string;
  name: string;
  source: string;
}

export interface Samples {
  folder: string;
  right: Sample[];
  wrong: Sample[];
  /** The fingerprint of how each wrong program fails, by its name. */
  recorded: Record<string, string>;
}

/** Recorded, and not worked out by every build, since checking all wrong programs takes a minute. */
export const RECORDED_FILE = "wrong/recorded.json";

/** The text of a `// label: …` comment. */
export function sampleNote(source: string, label: "expect" | "cause"): string | undefined {
  return new RegExp(`^// ${label}: *(\\S.*)$`, "m").exec(source)?.[1]?.trim();
}

export function knownMistakes({ wrong, recorded }: Samples): KnownMistake[] {
  return wrong.flatMap(({ name, source }) => {
    const [fingerprint, cause] = [recorded[name], sampleNote(source, "cause")];
    return fingerprint && cause ? { fingerprint, cause } : [];
  });
}
