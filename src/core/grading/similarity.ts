/** Finds work that is alike. What it finds is a lead for the instructor, and never a verdict. */
import { defined } from "../base/defined.ts";
import { answerFormOf } from "../exercises/answer.ts";
import { isSolved, type Pack, solutionSourceOf } from "../exercises/pack.ts";
import type { Lab } from "../labs/lab.ts";
import { type Fingerprints, fingerprintsOf } from "./fingerprints.ts";

/** The part of a graded lab that is compared. */
export interface ClassSources {
  lab: Pick<Lab, "exercises">;
  students: { student: { key: string }; work: Record<string, { source: string }> }[];
}

export interface SimilarPair {
  exercise: string;
  /** Students' keys. */
  a: string;
  b: string;
  /** How much of the shorter program, less the given code, is in the other, from 0 to 1. */
  share: number;
  aLines: number[];
  bLines: number[];
}

export interface Similarity {
  /** The most alike first, and at most `MOST_PAIRS`. */
  pairs: SimilarPair[];
  /** `share` is how much of the published solution is in the student's file. */
  published: { exercise: string; student: string; share: number }[];
  /** Exercises that were left out, since honest answers to them look the same. */
  tooShort: string[];
}

export const MOST_PAIRS = 200;
/** About five lines. Less than this in common is no evidence. */
const FEWEST_SHARED = 30;
const ALIKE = 0.8;
/** What a quarter of the class wrote is just the usual way. The upper bound keeps the cost in proportion. */
const COMMON = { share: 0.25, atLeast: 5, atMost: 30 };

interface Entry {
  student: string;
  fingerprints: Fingerprints;
}

const sharedBy = (a: Fingerprints, b: Fingerprints): number[] => [...a.keys()].filter((hash) => b.has(hash));

function linesOf(fingerprints: Fingerprints, hashes: number[]): number[] {
  const lines = new Set<number>();
  for (const hash of hashes) {
    const [first, last] = defined(fingerprints.get(hash), "a shared fingerprint");
    for (let line = first; line <= last; line++) lines.add(line);
  }
  return [...lines].sort((a, b) => a - b);
}

/** Takes the common fingerprints out of the entries, and lists the entries that hold each fingerprint. */
function indexRare(entries: Entry[]): Map<number, Entry[]> {
  const holders = new Map<number, Entry[]>();
  for (const entry of entries) {
    for (const hash of entry.fingerprints.keys())
      if (!holders.get(hash)?.push(entry)) holders.set(hash, [entry]);
  }
  const most = Math.min(COMMON.atMost, Math.max(COMMON.atLeast, entries.length * COMMON.share));
  for (const [hash, group] of holders) {
    if (group.length > most) for (const { fingerprints } of group) fingerprints.delete(hash);
  }
  return holders;
}

function best<Pair extends { share: number }>(pairs: Pair[]): Pair[] {
  return pairs.sort((one, other) => other.share - one.share).slice(0, MOST_PAIRS);
}

function pairsAmong(entries: Entry[], exercise: string): SimilarPair[] {
  const holders = indexRare(entries);
  const pairs: { a: Entry; b: Entry; share: number }[] = [];
  for (const a of entries) {
    const counts = new Map<Entry, number>();
    for (const hash of a.fingerprints.keys()) {
      const group = defined(holders.get(hash), "a fingerprint's holders");
      for (const b of group.slice(group.indexOf(a) + 1)) counts.set(b, (counts.get(b) ?? 0) + 1);
    }
    for (const [b, count] of counts) {
      const share = count / Math.min(a.fingerprints.size, b.fingerprints.size);
      if (count >= FEWEST_SHARED && share >= ALIKE) pairs.push({ a, b, share });
    }
  }
  return best(pairs).map(({ a, b, share }) => {
    const shared = sharedBy(a.fingerprints, b.fingerprints);
    const [aLines, bLines] = [linesOf(a.fingerprints, shared), linesOf(b.fingerprints, shared)];
    return { exercise, a: a.student, b: b.student, share, aLines, bLines };
  });
}

/** The fingerprints of a program, less those of the code that students were given. */
function originalCodeReader(packs: Pack[]): (source: string, pack: Pack) => Fingerprints {
  const hashesOf = (sources: string[]): Set<number> =>
    new Set(sources.flatMap((source) => [...fingerprintsOf(source).keys()]));
  const given = new Map(
    packs.map((pack) => [pack, hashesOf([pack.starter, ...pack.helpers.map(({ source }) => source)])]),
  );
  // A game starts as its design, and anyone can read the published one.
  const designs = packs.flatMap((pack) => (pack.kind === "design" && solutionSourceOf(pack)) || []);
  // One file may hold the whole lab, and so the other exercises' starters too.
  const starters = hashesOf([...packs.map(({ starter }) => starter), ...designs]);
  return (source, pack) => {
    const fingerprints = fingerprintsOf(source);
    for (const hash of fingerprints.keys())
      if (starters.has(hash) || given.get(pack)?.has(hash)) fingerprints.delete(hash);
    return fingerprints;
  };
}

/** The lines that a file and the published solution have in common, in each of them. */
export function linesLikeSolution(source: string, pack: Pack): [student: number[], published: number[]] {
  const originalCode = originalCodeReader([pack]);
  const [student, published] = [originalCode(source, pack), originalCode(solutionSourceOf(pack) ?? "", pack)];
  const shared = sharedBy(student, published);
  return [linesOf(student, shared), linesOf(published, shared)];
}

export async function findSimilar(
  results: ClassSources,
  packs: ReadonlyMap<string, Pack>,
): Promise<Similarity> {
  const found: Similarity = { pairs: [], published: [], tooShort: [] };
  const labPacks = results.lab.exercises.flatMap(({ id }) => packs.get(id) ?? []);
  const originalCode = originalCodeReader(labPacks);
  // Plans of the same cards, and stubs without their names and comments, are alike by nature.
  for (const pack of labPacks.filter((one) => !answerFormOf(one))) {
    const exercise = pack.id;
    const solution = originalCode(solutionSourceOf(pack) ?? "", pack);
    if (isSolved(pack) && solution.size < FEWEST_SHARED) {
      found.tooShort.push(exercise);
      continue;
    }
    const entries: Entry[] = [];
    for (const { student, work } of results.students) {
      const fingerprints = originalCode(work[exercise]?.source ?? "", pack);
      const asPublished = sharedBy(solution, fingerprints);
      const share = asPublished.length / Math.max(solution.size, 1);
      // Anyone can read the solution, so what two students share with it says nothing about the two.
      for (const hash of asPublished) fingerprints.delete(hash);
      if (share >= ALIKE) found.published.push({ exercise, student: student.key, share });
      else if (fingerprints.size > 0) entries.push({ student: student.key, fingerprints });
    }
    found.pairs = best([...found.pairs, ...pairsAmong(entries, exercise)]);
    // The pause lets a page draw between exercises.
    await new Promise((resume) => setTimeout(resume));
  }
  return found;
}
