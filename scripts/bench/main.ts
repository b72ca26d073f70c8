/** `npm run bench -- [NAME...] [--students N] [--large]`. With no name, it runs them all. */
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchBytes } from "./browser/bytes.ts";
import { benchFirstVerdict } from "./browser/firstVerdict.ts";
import { benchTimes } from "./browser/times.ts";
import { benchClassroom } from "./classroom/table.ts";
import { benchCold } from "./cold.ts";
import { benchClass, benchLoad, benchRatio } from "./grading.ts";
import { benchChecks, benchLocate, benchSandbox } from "./sandbox.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { students: { type: "string", default: "300" }, large: { type: "boolean", default: false } },
});
const students = Number(values.students);

const BENCHES = new Map<string, () => Promise<void>>([
  ["sandbox", benchSandbox],
  ["checks", benchChecks],
  ["locate", benchLocate],
  ["browser", () => benchTimes().then(benchBytes)],
  ["verdict", benchFirstVerdict],
  ["class", () => benchClass(students, values.large)],
  ["ratio", () => benchRatio(students)],
  ["cold", benchCold],
  ["load", () => benchLoad(students)],
  ["classroom", () => benchClassroom(students)],
]);

if (positionals.some((name) => !BENCHES.has(name)) || !(Number.isInteger(students) && students > 0)) {
  console.error(`Give any of ${[...BENCHES.keys()].join(", ")}. --students takes a whole number above 0.`);
  process.exit(2);
}
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const [name, bench] of BENCHES) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${name}`);
  await bench();
}
