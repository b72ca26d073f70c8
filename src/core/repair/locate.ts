/** "Show me where": finds the lines where a small repair makes a failing program pass. See docs/development/locate.md. */
import type { Exercise, Sandboxes } from "../checks/judge.ts";
import { firstFailure, type Report } from "../checks/report.ts";
import { createExerciseLoader, judgeCode } from "../exercises/check.ts";
import { declarationsOf, type Pack } from "../exercises/pack.ts";
import { instrument, Refusal, TooDeep } from "../sandbox/instrument.ts";
import { Rewrite } from "../sandbox/rewrite.ts";
import { strip } from "../sandbox/strip/strip.ts";
import type { Compile, Instrument, Program } from "../sandbox/types.ts";
import { Budget, MeteredSession, Spent } from "./budget.ts";
import { Code } from "./code.ts";
import { editsOf } from "./edits/all.ts";
import { hasCode, isWorthSearching, type Place } from "./place.ts";
import { search, type Trials } from "./search.ts";
import { quotedIn, readTask } from "./task.ts";
import { typeGuesser } from "./types.ts";

/** A pure function of the exercise and the file. It gives no place for a plan, a design, or a file that passes. */
export type Locator = (pack: Pack, source: string) => Promise<Place[]>;

const MOST_PLACES = 2;
/** Some 400 lines. The work of listing edits grows faster than the file, so a larger one is not searched. */
const MOST_NODES = 2000;
/** An edited program is first given a few times the fuel that the learner's own needed. */
const QUICK_FUEL = { least: 100_000, times: 4 };
/** An edited program's lines are never shown. */
const NO_MAP = JSON.stringify({ version: 3, sources: [], names: [], mappings: "" });

/** Edits are made to the JavaScript, so that trying one needs no compiler. */
async function readSource(
  source: string,
  compile: Compile,
): Promise<{ text: string; map: string } | undefined> {
  let read: { text: string; map: string } | undefined;
  const keep: Instrument = (text, map) => {
    read = { text, map };
    return instrument(text, map);
  };
  // The stripper comes first even where esbuild is at hand, since the two lay code out differently.
  return (strip(source, keep) ?? (await compile(source, keep))).ok ? read : undefined;
}

function programOf(text: string): Program | undefined {
  try {
    return instrument(text, NO_MAP);
  } catch (error) {
    if (error instanceof Refusal || error instanceof TooDeep) return undefined;
    throw error;
  }
}

function createTrials(
  pack: Pack,
  exercise: Exercise,
  sandboxes: Sandboxes,
  budget: Budget,
): Trials & { judge(session: MeteredSession): Report } {
  const helperSize = pack.helpers.reduce((sum, { program }) => sum + program.code.length, 0);
  // A repair that only a private test asks for would give that test away.
  let tests = exercise.checks.tests.filter((test) => !test.private);
  let quickFuel: number | undefined;

  function judge(session: MeteredSession): Report {
    const checks = { ...exercise.checks, tests };
    const compiled = { ok: true, program: session.files.program } as const;
    const report = judgeCode(pack, { ...exercise, checks, session, failFast: true }, compiled, sandboxes);
    // A test that has failed one program is the likeliest to fail the next.
    const failed = firstFailure(report)?.name;
    tests = tests.toSorted((a, b) => Number(b.name === failed) - Number(a.name === failed));
    quickFuel ??= Math.max(QUICK_FUEL.least, QUICK_FUEL.times * session.mostFuel);
    return report;
  }

  return {
    judge,
    open(text, patient) {
      budget.payToCompile(text.length + helperSize / 4);
      const program = programOf(text);
      const fuel = (!patient && quickFuel) || Number.POSITIVE_INFINITY;
      return program && new MeteredSession(sandboxes.learner, program, pack.helpers, budget, fuel);
    },
    passes(session) {
      try {
        return judge(session).verdict === "pass";
      } catch {
        // Checks that throw have not passed this program, and may still judge the next.
        if (budget.isSpent) throw new Spent();
        return false;
      }
    },
  };
}

export function createLocator(sandboxes: Sandboxes, compile: Compile): Locator {
  const load = createExerciseLoader(compile);

  async function locate(pack: Pack, source: string, budget: Budget): Promise<Place[]> {
    const read = hasCode(pack) ? await readSource(source, compile) : undefined;
    if (!read) return [];
    const code = new Code(read.text);
    if (code.nodes.length > MOST_NODES) return [];
    const trials = createTrials(pack, await load(pack), sandboxes, budget);
    const original = trials.open(code.text);
    const report = original && trials.judge(original);
    const failure = report && isWorthSearching(report) && firstFailure(report);
    if (!failure) return [];

    const context = {
      code,
      typeOf: typeGuesser(code, source + declarationsOf(pack.helpers)),
      task: readTask(pack.task),
      quoted: quotedIn(`${failure.expected ?? ""} ${failure.message}`),
      helpers: pack.helpers.map(({ name }) => name),
    };
    const edits = editsOf(context, budget);
    const positions = new Rewrite(read.text, read.map);
    const places = search(code, edits, failure.replay, trials).flatMap(({ at, question }) =>
      at.map((node) => ({ line: positions.positionOf(node).line, message: question })),
    );
    return places
      .filter(({ line }, index) => places.findIndex((one) => one.line === line) === index)
      .slice(0, MOST_PLACES);
  }

  return (pack, source) => {
    const budget = new Budget();
    // The learner's own program may use up the budget before any edit is tried.
    return locate(pack, source, budget).catch((error) => (budget.isSpent ? [] : Promise.reject(error)));
  };
}
