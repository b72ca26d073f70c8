import { basename } from "node:path";
import ts from "typescript";
import { z } from "zod";
import { functionNameOf, type SolvedPack } from "../../core/exercises/pack.ts";
import { SAMPLE_EXTENSION, type Sample, sampleNote } from "../../core/exercises/samples.ts";
import {
  type Bug,
  endingOf,
  HOW_TO_WRITE,
  type Hunt,
  returnedBy,
} from "../../core/lessons/activities/bugs/hunt.ts";
import { openPackNamed } from "../../core/lessons/references.ts";
import { showCall } from "../../core/sandbox/values.ts";
import { openExerciseFolder } from "../../node/exerciseFiles.ts";
import { EXERCISES_DIR } from "../../node/paths.ts";
import { loadTools } from "../../node/tools.ts";
import { allPacks } from "../lib/packs.ts";
import { buildEngine, compileOrThrow, readAttributes, SEEDS, type Written } from "./authoring.ts";

const ATTRIBUTES = { exercise: z.string(), bugs: z.array(z.string()).min(1) };
/** Each alternative adds to the page's weight. */
const MOST_ALTERNATIVES = 8;

/** Learners' progress is saved under it, so it is the same for a whole program and for an edit. */
const bugName = (file: string): string => basename(file).replace(SAMPLE_EXTENSION, "");

function signatureOf(
  pack: SolvedPack,
  location: string,
): Pick<Hunt, "functionName" | "parameters" | "returnType"> {
  const { solution, id } = pack;
  const functionName = functionNameOf(pack);
  const found = ts
    .createSourceFile("solution.ts", solution.source, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isFunctionDeclaration)
    .find(({ name }) => name?.text === functionName);
  if (!functionName || !found)
    throw new Error(`${location}: "${id}" is a whole program, so it has no test cases.`);

  function typeOf(node: ts.TypeNode | undefined): string {
    const type = node?.getText().replace(/^readonly /, "") ?? "void";
    if (type in HOW_TO_WRITE) return type;
    const known = Object.keys(HOW_TO_WRITE).join(", ");
    throw new Error(
      `${location}: ${functionName} takes or returns ${type}, but a test case can hold only ${known}.`,
    );
  }
  const parameters = found.parameters.map(({ name, type }) => ({ name: name.getText(), type: typeOf(type) }));
  return { functionName, parameters, returnType: typeOf(found.type) };
}

/** Makes a bug of a `wrong/` program. Its hint is the first call in the exercise's checks that exposes it. */
export async function plant(
  pack: SolvedPack,
  name: string,
  { file, source }: Sample,
  location: string,
): Promise<Bug> {
  const cause = sampleNote(source, "cause");
  if (!cause) throw new Error(`${location}: ${file} needs a "// cause:" line, to show once it is caught.`);
  const program = await compileOrThrow(source, `${location}: ${file}`);
  const { helpers, solution } = pack;
  for (const { replay } of (await buildEngine.check(pack.id, source)).tests) {
    const call = replay?.call;
    if (!call) continue;
    const endings = await Promise.all(
      SEEDS.map((seed) => endingOf(buildEngine, solution.program, helpers, call, seed)),
    );
    const [answer, ...others] = new Set(endings.map(returnedBy));
    if (answer === undefined || others.length > 0) {
      throw new Error(
        `${location}: ${functionNameOf(pack)} asks a question or depends on chance, so a case has no one answer.`,
      );
    }
    const result = returnedBy(await endingOf(buildEngine, program, helpers, call));
    if (result !== answer) return { name, program, cause, hint: showCall(call) };
  }
  throw new Error(`${location}: no call was found whose result exposes the bug "${name}".`);
}

export async function prepareCatchBugs(written: Written): Promise<{ hunt: Hunt; taskHtml: string }> {
  const { location, exercise, bugs: names } = readAttributes(written, ATTRIBUTES);
  const pack = openPackNamed(await allPacks(), exercise, location);
  const signature = signatureOf(pack, location);
  const folder = await openExerciseFolder(EXERCISES_DIR, (await loadTools()).esbuild);
  const { right, wrong } = await folder.samples(pack.id);

  const bugs: Bug[] = [];
  for (const name of new Set(names.map(bugName))) {
    const sample = wrong.find(({ file }) => bugName(file) === name);
    if (!sample) throw new Error(`${location}: there is no bug "${name}" in exercises/${pack.id}/wrong/.`);
    bugs.push(await plant(pack, name, sample, location));
  }
  const alternatives = await Promise.all(
    right.slice(0, MOST_ALTERNATIVES).map(({ file, source }) => compileOrThrow(source, file)),
  );
  const helpers = pack.helpers.map(({ name, program }) => ({ name, program }));
  const hunt = { ...signature, helpers, reference: pack.solution.program, alternatives, bugs };
  return { hunt, taskHtml: pack.taskHtml };
}
