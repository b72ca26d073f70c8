import { compareText } from "../../base/collections.ts";
import { draftIdOf, type Pack } from "../../exercises/pack.ts";
import type { SubmittedSource } from "../submission.ts";
import type { Upload } from "./bundle.ts";
import type { Content } from "./contents.ts";
import { copyNumber, type ExerciseFinder } from "./exercises.ts";
import { fitsOf } from "./fit.ts";
import { isCodeFile } from "./paths.ts";

export type Item = Content & { upload: Upload };

/** Why a file may serve for an exercise, from the best reason to the worst. */
const CLAIMS = ["hand-in", "name", "content", "name alone", "other lab", "other exercise"] as const;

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

/** `plan.ts` may hold a program, and `game.txt` a plan. Such a name is no claim. */
function meantFor(
  path: string,
  fits: ReadonlyMap<Pack, number>,
  { namedBy }: ExerciseFinder,
): Pack | undefined {
  const named = namedBy(path);
  const holdsPlan = [...fits.keys()].some(({ kind }) => kind === "plan");
  return (named?.kind === "plan" ? holdsPlan || !isCodeFile(path) : !holdsPlan) ? named : undefined;
}

function claimOn(
  pack: Pack,
  named: Pack | undefined,
  fits: ReadonlyMap<Pack, number>,
): Pick<Candidate, "claim" | "fit"> | undefined {
  const fit = fits.get(pack) ?? 0;
  if (!named && fit > 0) return { claim: "content", fit };
  // A game with no numbered steps still earns some of its design's points.
  if (!named)
    return [...fits.keys()].some(({ id }) => id === draftIdOf(pack))
      ? { claim: "other exercise", fit }
      : undefined;
  if (pack === named) return { claim: pack.kind === "plan" && fit === 0 ? "name alone" : "name", fit: 1 };
  // A design is written in its game's file, and a game may have grown in its design's.
  if (draftIdOf(pack) === named.id) return { claim: fit > 0 ? "name" : "name alone", fit };
  if (draftIdOf(named) === pack.id) return { claim: "other exercise", fit };
  // Every exercise's file has a `main` that prints, which does not make it the game.
  return pack.kind === "function" && fit > 0 ? { claim: "other exercise", fit } : undefined;
}

export function candidatesIn(item: Item, exercises: ExerciseFinder): Candidate[] {
  const file = item.path;
  if (item.kind === "hand-in") {
    const claim = item.handIn.lab.id === exercises.lab.id ? "hand-in" : "other lab";
    return exercises.packs.flatMap((pack) => {
      const work = item.handIn.work[pack.id];
      if (!work?.source.trim() || exercises.isGiven(work.source, pack)) return [];
      return { item, pack, work: { file, source: work.source, packHash: work.packHash }, claim, fit: 1 };
    });
  }
  if (item.kind !== "text") return [];
  const fits = fitsOf(item.text, exercises.packs);
  const named = meantFor(file, fits, exercises);
  if (exercises.isGiven(item.text, named)) return [];
  return exercises.packs.flatMap((pack) => {
    const claim = claimOn(pack, named, fits);
    return claim ? { item, pack, work: { file, source: item.text }, ...claim } : [];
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
