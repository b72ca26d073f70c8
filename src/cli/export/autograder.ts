/** The program in the exported zip, which Gradescope's run_autograder starts. It grades one submission, under the folder that it is given. */

import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defined } from "../../core/base/defined.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import { gradeLab } from "../../core/grading/grade.ts";
import { timesIn } from "../../core/grading/gradescope/metadata.ts";
import { gradescopeResults } from "../../core/grading/gradescope/results.ts";
import { exerciseFinder } from "../../core/grading/intake/exercises.ts";
import { readBundle } from "../../core/grading/intake/readBundle.ts";
import { faultReasons } from "../../core/grading/reports/lists.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { inputFilesAt } from "../../node/inputFiles.ts";
import { loadPacks } from "../../node/packs.ts";
import { ROOT } from "../../node/paths.ts";
import { withPool } from "../../node/pool/pool.ts";

const root = process.argv[2] ?? ".";
const lab: Lab = JSON.parse(await readFile(join(ROOT, "lab.json"), "utf8"));
const packs: Catalogue = Object.assign(await loadPacks(), {
  inlineTests: JSON.parse(await readFile(join(ROOT, "own-tests.json"), "utf8")),
});
const metadata = await readFile(join(root, "submission_metadata.json"), "utf8").catch(() => "");
const { arrival, extendedTo } = timesIn(metadata, lab);

// Whatever the files are called, they are all one student's.
const files = await inputFilesAt(join(root, "submission"));
const uploads = files.map((file) => ({ file, arrival, order: 0 }));
const submission = await readBundle(
  { student: { key: "student", name: "Student" }, nameIs: "hidden", arrival, uploads },
  exerciseFinder(lab, packs),
);

const results = await withPool(1, (submit) =>
  gradeLab({
    lab,
    packs,
    submissions: [submission],
    evaluate: (pack, source) => submit({ pack, source, review: true }),
  }),
);
const result = defined(results.students[0], "the student's result");
// Gradescope shows this output to the instructor alone.
for (const reason of faultReasons(results)) console.error(reason);

// The fallback is replaced whole, or not at all.
const target = join(root, "results", "results.json");
await writeFile(
  `${target}.new`,
  JSON.stringify(gradescopeResults(results, { ...result, extendedTo }), null, 2),
);
await rename(`${target}.new`, target);
