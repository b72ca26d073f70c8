import { groupBy } from "../../base/collections.ts";
import { answerFormOf, isAttempt } from "../../exercises/answer.ts";
import { withInlinePacks } from "../../exercises/inline/pack.ts";
import { draftIdOf, functionNameOf, type Pack } from "../../exercises/pack.ts";
import type { Lab } from "../../labs/lab.ts";
import { starterFiles, starterTextOf } from "../../labs/starter.ts";
import { baseName, fold, stemOf } from "./paths.ts";

const COPY_MARK = /(?:[-_ ]\d+|[ _]?\(\d+\)|[-_ ]+copy)$/i;

/** Knows a lab's exercises by the names and the text of files. */
export interface ExerciseFinder {
  lab: Lab;
  packs: Pack[];
  /** The exercise that a name, without its extensions, stands for. */
  called(stem: string): Pack | undefined;
  /** The exercise that a file, or else its folder, is named after. */
  namedBy(path: string): Pack | undefined;
  /** Whether this is a file of the starter folder, unchanged. `pack` is the exercise that it is meant for. */
  isGiven(text: string, pack?: Pack): boolean;
}

const squeeze = (text: string): string => text.replace(/\s+/g, "");

export function exerciseFinder(lab: Lab, known: ReadonlyMap<string, Pack>): ExerciseFinder {
  const all = withInlinePacks(lab, known);
  const packs = lab.exercises.flatMap(({ id }) => all.get(id) ?? []);
  const names = new Map<string, Pack>();
  // A later kind of name overrides an earlier one.
  for (const nameOf of [
    (pack: Pack) => functionNameOf(pack) ?? "",
    (pack: Pack) => baseName(draftIdOf(pack)),
    draftIdOf,
    (pack: Pack) => baseName(pack.id),
    (pack: Pack) => pack.id,
  ])
    for (const [name, [only, rival]] of groupBy(packs, (pack) => fold(nameOf(pack))))
      if (name && !rival) names.set(name, only);
  const startersOf = (some: Pack[]): string[] => some.flatMap((pack) => [pack.starter, starterTextOf(pack)]);
  const plans = new Set(startersOf(packs.filter(({ kind }) => kind === "plan")));
  const files = [...Object.values(starterFiles(lab, all)), ...startersOf(packs)];
  const others = new Set(files.filter((text) => !plans.has(text)).map(squeeze));

  // A plan's spacing matters, and one exercise's starter may be the answer to another.
  const isGiven = (text: string, pack?: Pack): boolean =>
    others.has(squeeze(text)) ||
    (pack?.kind === "plan" ? !isAttempt(text, { ...pack, form: answerFormOf(pack) }) : plans.has(text));

  const called = (stem: string): Pack | undefined =>
    names.get(fold(stem)) ?? (COPY_MARK.test(stem) ? called(stem.replace(COPY_MARK, "")) : undefined);
  const namedBy = (path: string): Pack | undefined => {
    const stem = stemOf(path).replace(/^copy of /i, "");
    const folder = path.split("/").at(-2) ?? "";
    return (
      called(stem) ??
      called(`${folder}-${stem}`) ??
      (/^(index|main|starter|solution)$/i.test(stem) ? called(folder) : undefined)
    );
  };
  return { lab, packs, called, namedBy, isGiven };
}

/** The number that a browser or an LMS gave to a later copy: 2 for `a-2.ts` and `a (2).ts`. */
export function copyNumber(path: string): number {
  return Number(
    [...path.matchAll(/(?:-(\d{1,3})|\((\d{1,3})\))(?=\.|\/|$)/g)].at(-1)?.slice(1).join("") ?? 0,
  );
}
