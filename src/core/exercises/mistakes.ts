/** Reads the causes in an exercise's `wrong/`, with the code that each one is about. */
import { InputError } from "../base/inputError.ts";
import { memoize } from "../base/memoize.ts";
import { holdsCode, type KnownMistake, type MistakenCode, mistakenCode } from "../checks/causes/known.ts";
import { hasPattern } from "../checks/causes/pattern.ts";
import { readSource, type Source } from "../checks/causes/source.ts";
import { type Sample, type Samples, sampleNote, sampleNotes } from "./samples.ts";

/** Every pattern is tried here, so that a bad one never reaches a learner's check. */
function patternsOf({ file, source }: Sample, wrong: Source): Pick<MistakenCode, "when" | "unless"> {
  function fits(pattern: string): boolean {
    try {
      return hasPattern(wrong, pattern);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw InputError.at(
        file,
        `The pattern "${pattern}" is not code. Write it as JavaScript, with _ for any part.`,
      );
    }
  }
  const [when, unless] = [sampleNotes(source, "when"), sampleNotes(source, "unless")];
  if (when.length > 0 && when.filter(fits).length === 0)
    throw InputError.at(file, 'None of its "when" patterns fits its own code.');
  const barred = unless.find(fits);
  if (barred) throw InputError.at(file, `The "unless" pattern "${barred}" fits its own code.`);
  return { when, unless };
}

/** Code that a right program holds too is not a mistake by itself, so it is left out. `rights` starts with the solution. */
function codeOf(sample: Sample, rights: readonly Source[]): MistakenCode | undefined {
  const wrong = readSource(sample.source);
  if (!wrong) return undefined;
  const { when, unless } = patternsOf(sample, wrong);
  const { program, statements } = mistakenCode(wrong, rights[0]);
  const none: MistakenCode = { program, statements: [], when: [], unless };
  const isTelling = (part: Partial<MistakenCode>): boolean =>
    !rights.some((right) => holdsCode(right, { ...none, ...part }));
  if (when.length > 0) return { ...none, when: when.filter((pattern) => isTelling({ when: [pattern] })) };
  return isTelling({ statements }) ? { ...none, statements } : none;
}

export function knownMistakes({ right, wrong, recorded }: Samples, solution: string): KnownMistake[] {
  const rights = memoize<void, Source[]>(() =>
    [solution, ...right.map(({ source }) => source)].flatMap((text) => readSource(text) ?? []),
  );
  return wrong.flatMap((sample) => {
    const [fingerprint, cause] = [recorded[sample.name], sampleNote(sample.source, "cause")];
    const code = cause ? codeOf(sample, rights()) : undefined;
    return fingerprint && cause ? { fingerprint, cause, code } : [];
  });
}

/** Advice on each pattern that `knownMistakes` has left out. */
export function unusedPatternsIn({ wrong }: Samples, mistakes: readonly KnownMistake[]): string[] {
  return wrong.flatMap(({ file, source }) => {
    const alike = mistakes.filter(({ cause }) => cause === sampleNote(source, "cause"));
    return sampleNotes(source, "when")
      .filter((pattern) => alike.length > 0 && !alike.some(({ code }) => code?.when.includes(pattern)))
      .map(
        (pattern) => `Advice: ${file}: A right program fits "${pattern}" too, so that pattern is not used.`,
      );
  });
}
