/** Reads the causes in an exercise's `wrong/`, with the code that each one is about. */
import { InputError } from "../base/inputError.ts";
import { type KnownMistake, type MistakenCode, mistakenCode } from "../checks/causes/known.ts";
import { hasPattern } from "../checks/causes/pattern.ts";
import { readSource, type Source } from "../checks/causes/source.ts";
import { type Sample, type Samples, sampleNote, sampleNotes } from "./samples.ts";

function codeOf({ file, source: text }: Sample, solution: Source | undefined): MistakenCode | undefined {
  const wrong = readSource(text);
  if (!wrong) return undefined;
  const [when, unless] = [sampleNotes(text, "when"), sampleNotes(text, "unless")];

  function isIn(program: Source): (pattern: string) => boolean {
    return (pattern) => {
      try {
        return hasPattern(program, pattern);
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        throw InputError.at(
          file,
          `The pattern "${pattern}" is not code. Write it as JavaScript, with _ for any part.`,
        );
      }
    };
  }
  // Every pattern is read here, so that a bad one never reaches a learner's check.
  const [found, [barred]] = [when.filter(isIn(wrong)), unless.filter(isIn(wrong))];
  if (when.length > 0 && found.length === 0)
    throw InputError.at(file, 'None of its "when" patterns fits its own code.');
  if (barred) throw InputError.at(file, `The "unless" pattern "${barred}" fits its own code.`);
  const inSolution = solution && !unless.some(isIn(solution)) && when.find(isIn(solution));
  if (inSolution)
    throw InputError.at(
      file,
      `The pattern "${inSolution}" fits solution.ts too, so it does not show the mistake.`,
    );

  const { program, statements } = mistakenCode(wrong, solution);
  return { program, statements: when.length > 0 ? [] : statements, when, unless };
}

export function knownMistakes({ wrong, recorded }: Samples, solution: string): KnownMistake[] {
  const right = readSource(solution);
  return wrong.flatMap((sample) => {
    const [fingerprint, cause] = [recorded[sample.name], sampleNote(sample.source, "cause")];
    const code = cause ? codeOf(sample, right) : undefined;
    return fingerprint && cause ? { fingerprint, cause, code } : [];
  });
}
