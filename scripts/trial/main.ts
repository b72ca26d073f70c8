/** Checks a folder of labelled programs, and prints each that is misjudged, and then the totals. */
import { resolve } from "node:path";
import { Command } from "commander";
import { defined } from "../../src/core/base/defined.ts";
import { firstFailure } from "../../src/core/checks/report.ts";
import { hasCode } from "../../src/core/repair/place.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { withPool } from "../../src/node/pool/pool.ts";
import { FIGURES, type Judged, PLACE_FIGURES } from "./figures.ts";
import { readPrograms } from "./programs.ts";

function describe({ file, label, report, places = [] }: Judged, remarks: readonly string[]): string {
  const failure = firstFailure(report);
  return [
    [`${file}: ${report.score.toFixed(2)}`, ...remarks].join("; "),
    label && `  bug:     ${label.bug} (line ${label.lines.join(", ")})`,
    failure && `  message: [${failure.name}] ${failure.message}`,
    failure?.cause && `  cause:   ${failure.cause}`,
    ...places.map(({ line, message }) => `  line ${line}: ${message}`),
  ]
    .filter(Boolean)
    .join("\n");
}

async function trial(
  folder: string,
  prefixes: string[],
  options: { messages?: true; locate?: true },
): Promise<void> {
  const packs = await loadPacks();
  // npm runs a script from the package's root, and says in INIT_CWD where it was started.
  const programs = readPrograms(resolve(process.env.INIT_CWD ?? "", folder), prefixes);
  if (programs.length === 0) command.error(`${folder} has no such programs, as ID/right/NAME.ts.`);
  const stray = programs.find(({ exercise }) => !packs.has(exercise));
  if (stray) command.error(`${stray.file}: There is no exercise ${stray.exercise}.`);

  const judged = await withPool(programs.length, (submit) =>
    Promise.all(
      programs.map(async (program): Promise<Judged> => {
        const pack = defined(packs.get(program.exercise), "the program's exercise");
        const locate = options.locate && program.label && hasCode(pack);
        const { report, places } = await submit({ pack, source: program.source, review: false, locate });
        return { ...program, report, places };
      }),
    ),
  );
  const figures = options.locate ? [...FIGURES, ...PLACE_FIGURES] : FIGURES;
  for (const one of judged) {
    const remarks = figures.filter(({ among, counts }) => among(one) && counts(one)).map(({ name }) => name);
    if (remarks.length > 0 || (options.messages && one.label)) console.log(describe(one, remarks));
  }
  console.log();
  for (const { name, among, counts } of figures)
    console.log(`${name}: ${judged.filter(among).filter(counts).length} of ${judged.filter(among).length}`);
}

const command: Command = new Command("npm run trial --")
  .argument("<folder>", "holds ID/right/NAME.ts, and ID/wrong/NAME.ts with NAME.json")
  .argument("[prefix...]", "only the exercises whose ids start so")
  .option("--messages", "show every wrong program's label beside its first message and cause")
  .option("--locate", 'also count how often "Show me where" marks the line of the bug')
  .action(trial);
await command.parseAsync();
