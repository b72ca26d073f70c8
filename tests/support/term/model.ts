/**
 * A term of a teacher's actions, and what must hold after each. The model knows only what was handed in, typed and
 * decided. It works out every total by itself, and shares no code with the marking.
 */
import fc from "fast-check";
import { expect } from "vitest";
import type { Answer } from "../../../src/core/grading/manualMarks.ts";
import type { Results, StudentResult } from "../../../src/core/grading/results.ts";
import { BACKWARDS, RIGHT, VOWEL } from "../vowelLab.ts";

export const TREASURE = "basics/treasure-value";
export const PEOPLE = ["Ada Okafor", "Bo Lind", "Cy Moss", "Di Rao"];
const DAY = 24 * 60 * 60_000;
const PERCENT_A_DAY = 10;
const SCORES: Record<string, [source: string, score: number][]> = {
  [VOWEL]: [
    [RIGHT, 1],
    [BACKWARDS, 0.25],
    ["function isAVowel( {\n", 0],
  ],
  [TREASURE]: [
    ["function treasureValue(gems: number, coins: number): number {\n  return gems * 10 + coins;\n}\n", 1],
    ["function treasureValue(gems: number, coins: number): number {\n  return -1;\n}\n", 0],
  ],
};

export type Work = Record<string, string>;

/** What one place shows: each student's total by their key. */
export type Totals = Record<string, number | undefined>;

export interface Seen {
  results: Results;
  /** Every text that the teacher can still get at. */
  code: string[];
  comments: string[];
  /** By place, such as the screen, the feedback or an export. */
  totals: Record<string, Totals>;
}

/** One way to run a class. An action that lists what it changed gives that list. */
export interface Grader {
  /** Noon today in UTC, or wherever the grader's clock stands, from which deadlines are counted. */
  now: number;
  handIn(person: number, work: Work, way: number): Promise<Listed>;
  setLab(text: string): Promise<Listed>;
  regrade(): Promise<Listed>;
  extend(row: StudentResult, at: string): Promise<Listed>;
  mark(row: StudentResult, box: string, points: number | undefined): Promise<void>;
  comment(row: StudentResult, line: string): Promise<void>;
  answer(row: StudentResult, box: string, answer: Answer): Promise<Listed>;
  /** `pick` chooses among the attempts. These three do nothing where there is nothing to choose. */
  count(row: StudentResult, pick: number): Promise<Listed>;
  split(row: StudentResult, pick: number): Promise<Listed>;
  restore(pick: number): Promise<Listed>;
  merge(row: StudentResult, other: StudentResult): Promise<Listed>;
  remove(row: StudentResult): Promise<Listed>;
  reopen(way: number): Promise<void>;
  /** How many actions can be undone, and the undoing of the last. */
  steps?(): Promise<number>;
  undo?(): Promise<Listed>;
  see(): Promise<Seen>;
}

/** The lines of a list of changes, or else the names of the only students whom the action is about. */
export type Listed = { lines: string[] } | { about: string[] };

interface Plan {
  points: Record<string, number>;
  /** In days from now. */
  due?: number;
}

const FIRST_PLAN: Plan = { points: { [VOWEL]: 8, [TREASURE]: 12 }, due: -2.5 };
const localTime = (now: number, days: number) => new Date(now + days * DAY).toISOString().slice(0, 16);

export function labText({ points, due }: Plan = FIRST_PLAN, now = 0): string {
  const exercises = Object.entries(points).map(([id, worth]) => ({ id, points: worth }));
  const deadline = due !== undefined && {
    due: { at: localTime(now, due), zone: "UTC" },
    late: { percentPerDay: PERCENT_A_DAY },
  };
  return JSON.stringify({ title: "Lab 6", exercises, ...deadline });
}

const pick = fc.nat(11);
const action = <Kind extends string, Fields extends Record<string, fc.Arbitrary<unknown>>>(
  weight: number,
  kind: Kind,
  fields = {} as Fields,
) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), row: pick, pick, ...fields }) });

const actions = fc.oneof(
  action(6, "handIn", { versions: fc.tuple(pick, pick) }),
  action(5, "mark", { share: fc.constantFrom(undefined, 0, 0.5, 0.95, 1) }),
  action(2, "comment"),
  action(3, "answer", { answer: fc.constantFrom("scale", "keep", "clear") }),
  action(2, "points", { points: fc.constantFrom(2, 8, 12, 30) }),
  action(2, "toggleExercise"),
  action(1, "deadline", { due: fc.constantFrom(undefined, -2.5, -0.5, 4.5) }),
  action(2, "extend", { days: fc.constantFrom(-1.5, 0.5, 6.5) }),
  action(2, "merge"),
  action(1, "split"),
  action(2, "count"),
  action(1, "remove"),
  action(1, "restore"),
  action(1, "regrade"),
  action(2, "reopen"),
  action(3, "undo"),
);
export type Action = typeof actions extends fc.Arbitrary<infer One> ? One : never;
export const terms = (maxLength: number, minLength = 1) =>
  fc.array(actions, { minLength, maxLength, size: "max" });

/** The same terms in every run, unless `SEED` and `RUNS` ask for others. */
export const search = (runs: number) => ({
  seed: Number(process.env.SEED ?? 13),
  numRuns: Number(process.env.RUNS ?? runs),
});

const hundredths = (points: number) => Math.round(points * 100 + 1e-9) / 100;
const marksOf = ({ manual }: StudentResult): [string, number][] =>
  Object.entries({ ...manual.points, ...(manual.total !== undefined && { "*": manual.total }) });

/** What an undoing takes back. Typed marks and comments are not among it. */
interface Undoable {
  plan: Plan;
  code: string[];
  extensions: { key: string; at: string }[];
}

class Term {
  state: Undoable = { plan: FIRST_PLAN, code: [], extensions: [] };
  earlier: Undoable[] = [];
  comments: string[] = [];
  /** Each mark that the teacher gave or confirmed, with all that they had in front of them. */
  decisions: { box: string; points: number; outOf: number; work: Record<string, string | undefined> }[] = [];
  versions = new Set<string>();
  grader: Grader;
  seen!: Seen;

  constructor(grader: Grader) {
    this.grader = grader;
  }

  context(row: StudentResult, box: string) {
    const worth = Object.entries(this.state.plan.points).filter(([id]) => box === "*" || box === id);
    return {
      outOf: worth.reduce((sum, [, points]) => sum + points, 0),
      work: Object.fromEntries(worth.map(([id]) => [id, row.work[id]?.source])),
    };
  }

  /** Decisions with this value for this box, which is all that the model can tell them by. */
  behind(box: string, points: number) {
    return this.decisions.filter((one) => one.box === box && one.points === points);
  }

  isDecided(row: StudentResult, box: string, points: number) {
    const now = JSON.stringify(this.context(row, box));
    return this.behind(box, points).some(({ outOf, work }) => JSON.stringify({ outOf, work }) === now);
  }

  marksInLab(row: StudentResult) {
    return marksOf(row).filter(([box]) => box === "*" || box in this.state.plan.points);
  }

  totalOf(row: StudentResult) {
    const { points, due } = this.state.plan;
    const { manual, work, arrival } = row;
    if (manual.total !== undefined) return manual.total;
    const scoreOf = (id: string) =>
      SCORES[id].find(([source]) => work[id]?.source.endsWith(source))?.[1] ?? 0;
    const earned = Object.entries(points).reduce(
      (sum, [id, worth]) => sum + (manual.points[id] ?? hundredths(worth * scoreOf(id))),
      0,
    );
    if (due === undefined || arrival.kind !== "time") return hundredths(earned);
    const keys = [row.student.key, ...(row.attempts ?? []).map(({ from }) => from.key)];
    const own = this.state.extensions.filter(({ key }) => keys.includes(key)).map(({ at }) => at);
    const deadline = [localTime(this.grader.now, due), ...own].sort().at(-1);
    const days = Math.max(0, Math.ceil((Date.parse(`${arrival.at}Z`) - Date.parse(`${deadline}Z`)) / DAY));
    return hundredths(earned - hundredths((earned * Math.min(100, days * PERCENT_A_DAY)) / 100));
  }

  replan(changes: Partial<Plan>) {
    this.state = { ...this.state, plan: { ...this.state.plan, ...changes } };
    return this.grader.setLab(labText(this.state.plan, this.grader.now));
  }

  async handIn(person: number, versions: number[], way: number) {
    const work = Object.fromEntries(
      Object.entries(SCORES).map(([id, all], index) => [
        id,
        `// ${PEOPLE[person]}\n${all[versions[index] % all.length][0]}`,
      ]),
    );
    const inLab = Object.keys(this.state.plan.points).map((id) => work[id]);
    const isNew = inLab.some((source) => !this.versions.has(source));
    for (const source of Object.values(work)) this.versions.add(source);
    this.state = { ...this.state, code: [...this.state.code, ...Object.values(work)] };
    const listed = await this.grader.handIn(person, work, way);
    return { listed, newWork: isNew ? inLab : undefined };
  }

  async answer(row: StudentResult, answer: Answer) {
    const [box, points] = this.marksInLab(row).find((mark) => !this.isDecided(row, ...mark)) ?? [];
    if (box === undefined || points === undefined) return undefined;
    const now = this.context(row, box);
    const was = row.manual.givenFor?.[box]?.outOf;
    if (answer === "scale" && was === now.outOf) return undefined;
    // Keeping a mark that is above its maximum is the one way to be over it, and has a test of its own.
    if (answer === "keep" && points > now.outOf) return undefined;
    if (answer === "keep") this.decisions.push({ box, points, ...now });
    if (answer === "scale")
      for (const { outOf, work } of this.behind(box, points)) {
        const marked = Object.keys(now.work).map((id) => [id, id in work ? work[id] : now.work[id]]);
        const scaled = hundredths((points * now.outOf) / outOf);
        this.decisions.push({ box, points: scaled, outOf: now.outOf, work: Object.fromEntries(marked) });
      }
    return this.grader.answer(row, box, answer);
  }

  async apply(one: Action): Promise<Listed | undefined> {
    const { grader, state } = this;
    const { students } = this.seen.results;
    const row = students[one.row % students.length];
    const ids = Object.keys(state.plan.points);
    if (one.kind === "points")
      return this.replan({ points: { ...state.plan.points, [ids[one.pick % ids.length]]: one.points } });
    if (one.kind === "toggleExercise") {
      const kept = ids[one.pick % ids.length];
      return this.replan({
        points: ids.length > 1 ? { [kept]: state.plan.points[kept] } : FIRST_PLAN.points,
      });
    }
    if (one.kind === "deadline") return this.replan({ due: one.due });
    if (one.kind === "regrade") return grader.regrade();
    if (one.kind === "restore") return grader.restore(one.pick);
    if (one.kind === "reopen") return grader.reopen(one.pick).then(() => undefined);
    if (!row) return undefined;
    const { key, name } = row.student;
    if (one.kind === "mark") {
      const box = [...ids, "*"][one.pick % (ids.length + 1)];
      const now = this.context(row, box);
      // The page has no box to type in while the mark is in question.
      if (this.marksInLab(row).some((mark) => mark[0] === box && !this.isDecided(row, ...mark)))
        return undefined;
      // No two marks are the same, so each can be told by its value.
      const points =
        one.share === undefined
          ? undefined
          : hundredths(Math.abs(one.share * now.outOf - this.decisions.length / 100));
      if (points !== undefined) this.decisions.push({ box, points, ...now });
      await grader.mark(row, box, points);
      return { about: [name] };
    }
    if (one.kind === "comment") {
      this.comments.push(`Comment ${this.comments.length}.`);
      return grader.comment(row, this.comments.at(-1)).then(() => undefined);
    }
    if (one.kind === "answer") return this.answer(row, one.answer);
    if (one.kind === "extend") {
      const at = localTime(grader.now, one.days);
      if (state.plan.due === undefined || one.days <= state.plan.due) return undefined;
      if (state.extensions.some((old) => old.key === key && old.at >= at)) return undefined;
      this.state = { ...state, extensions: [...state.extensions, { key, at }] };
      return grader.extend(row, at);
    }
    if (one.kind === "merge") {
      const other = students[one.pick % students.length];
      return other === row ? undefined : grader.merge(row, other);
    }
    if (one.kind === "remove") return grader.remove(row);
    return one.kind === "split" || one.kind === "count" ? grader[one.kind](row, one.pick) : undefined;
  }

  async take(one: Action) {
    const { grader } = this;
    const [before, stateBefore, stepsBefore] = [this.seen, this.state, (await grader.steps?.()) ?? 0];
    let listed: Listed | undefined;
    let newWork: string[] | undefined;
    if (one.kind === "handIn")
      ({ listed, newWork } = await this.handIn(one.row % PEOPLE.length, one.versions, one.pick));
    else if (one.kind !== "undo") listed = await this.apply(one);
    else if (stepsBefore > 0) {
      listed = await grader.undo?.();
      this.state = this.earlier.pop();
    }
    if (((await grader.steps?.()) ?? 0) > stepsBefore) this.earlier.push(stateBefore);
    this.seen = await grader.see();
    this.expectNothingLost();
    this.expectTrueTotals();
    this.expectListed(before, listed);
    if (newWork) this.expectCounted(newWork);
  }

  expectNothingLost() {
    expect(
      this.state.code.filter((source) => !this.seen.code.includes(source)),
      "lost code",
    ).toEqual([]);
    const lines = this.seen.comments.flatMap((comment) => comment.split("\n"));
    expect(
      this.comments.filter((line) => !lines.includes(line)),
      "lost comments",
    ).toEqual([]);
  }

  expectTrueTotals() {
    const { results, totals } = this.seen;
    const expected = results.students.map((row) => {
      const marks = this.marksInLab(row);
      const isMissing = row.arrival.kind === "none" && marksOf(row).length === 0;
      const total =
        isMissing || marks.some((mark) => !this.isDecided(row, ...mark)) ? undefined : this.totalOf(row);
      expect(total ?? 0).toBeLessThanOrEqual(this.context(row, "*").outOf);
      return [row.student.key, total];
    });
    for (const [place, shown] of Object.entries(totals))
      expect(shown, place).toEqual(Object.fromEntries(expected));
  }

  expectListed(before: Seen, listed: Listed = { about: [] }) {
    const [was, is] = [before, this.seen].map(({ totals }) => Object.values(totals)[0]);
    const rows = [...before.results.students, ...this.seen.results.students];
    const unlisted = rows
      .map(({ student }) => student)
      .filter(({ key }) => was[key] !== is[key])
      .filter(({ key, name, lmsId }) =>
        "about" in listed
          ? !listed.about.includes(name)
          : !listed.lines.some((line) =>
              new RegExp(
                `^${name}( \\(${lmsId}\\))?, Total: ${was[key] ?? "\\D+"} → ${is[key] ?? "\\D+"}$`,
              ).test(line),
            ),
      );
    expect(unlisted, "totals that changed without being listed").toEqual([]);
  }

  /** Code that is new counts at once, unless the teacher has chosen another attempt. */
  expectCounted(sources: string[]) {
    const { students } = this.seen.results;
    const counts = (row: StudentResult) =>
      sources.every((source) => Object.values(row.work).some((one) => one.source === source));
    const isOverruled = (row: StudentResult) =>
      row.remarks.some((remark) => /you chose|is not the latest/.test(remark));
    expect(
      students.some((row) => counts(row) || isOverruled(row)),
      "the new work counts",
    ).toBe(true);
  }
}

/** The grader starts with `labText()` assigned, and the first two people's `firstWork` in. */
export async function runTerm(grader: Grader, term: Action[]) {
  const model = new Term(grader);
  await grader.setLab(labText(FIRST_PLAN, grader.now));
  for (const person of [0, 1]) await model.handIn(person, [person, 0], 0);
  model.seen = await grader.see();
  // What was set up is not undone.
  const { steps } = grader;
  if (steps) {
    const first = await steps();
    grader.steps = async () => Math.max(0, (await steps()) - first);
  }
  for (const one of term) await model.take(one);
}
