import { compareText } from "../../base/collections.ts";
import type { Pack } from "../../exercises/pack.ts";
import type { SubmittedSource } from "../submission.ts";
import type { Upload } from "./bundle.ts";
import type { Content } from "./contents.ts";
import { copyNumber, type ExerciseFinder, fitOf, vocabularyOf } from "./exercises.ts";

export type Item = Content & { upload: Upload };

/** Why a file may serve for an exercise, from the best reason to the worst. */
const CLAIMS = ["hand-in", "name", "content", "other lab", "other exercise"] as const;

export interface Candidate {
  item: Item;
  pack: Pack;
  work: SubmittedSource;
  claim: (typeof CLAIMS)[number];
  fit: number;
}

/** When an attempt came in, or nothing where the LMS does not tell attempts apart. */
export function attemptOf({ arrival }: Upload): string {
  return arrival.kind === "time" ? arrival.at : "";
}

export function candidatesIn(item: Item, exercises: ExerciseFinder): Candidate[] {
  const file = item.path;
  if (item.kind === "hand-in") {
    const claim = item.handIn.lab.id === exercises.lab.id ? "hand-in" : "other lab";
    return exercises.packs.flatMap((pack) => {
      const work = item.handIn.work[pack.id];
      if (!work?.source.trim() || exercises.isGiven(work.source)) return [];
      return { item, pack, work: { file, source: work.source, packHash: work.packHash }, claim, fit: 1 };
    });
  }
  if (item.kind !== "text" || exercises.isGiven(item.text)) return [];
  const work = { file, source: item.text };
  const named = exercises.namedBy(file);
  const vocabulary = vocabularyOf(item.text);
  return exercises.packs.flatMap((pack): Candidate[] => {
    if (pack === named) return [{ item, pack, work, claim: "name", fit: 1 }];
    // Every exercise's file has a `main` that prints, which does not make it the game.
    const fit = named && pack.kind === "program" ? 0 : fitOf(vocabulary, pack);
    return fit > 0 ? [{ item, pack, work, claim: named ? "other exercise" : "content", fit }] : [];
  });
}

const isJavaScript = ({ item }: Candidate): number => Number(/\.[cm]?js$/i.test(item.path));
/** A helper pasted into another exercise's file is no new attempt at the helper. */
const isLastResort = ({ claim }: Candidate): number => Number(claim.startsWith("other"));

/** Sorts the file to grade first. */
export function byPreference(a: Candidate, b: Candidate): number {
  return (
    isLastResort(a) - isLastResort(b) ||
    compareText(attemptOf(b.item.upload), attemptOf(a.item.upload)) ||
    CLAIMS.indexOf(a.claim) - CLAIMS.indexOf(b.claim) ||
    // Beside a `.ts` file, a `.js` one is the compiler's output.
    isJavaScript(a) - isJavaScript(b) ||
    b.fit - a.fit ||
    b.item.upload.order - a.item.upload.order ||
    copyNumber(b.item.path) - copyNumber(a.item.path) ||
    a.item.path.split("/").length - b.item.path.split("/").length ||
    compareText(a.item.path, b.item.path)
  );
}
