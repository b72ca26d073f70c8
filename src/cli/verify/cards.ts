import { readYaml } from "../../core/base/yamlFile.ts";
import type { ExerciseFiles } from "../../core/exercises/files.ts";
import { declarationsOf, type Pack } from "../../core/exercises/pack.ts";
import type { TypeChecker } from "../../core/feedback/typeChecker.ts";
import { DECK_FILE } from "../../core/plans/cards/deckFile.ts";

/** TypeScript's codes for a name or a property that does not exist, and a call with too few or too many values. */
const SURE_MISTAKES = new Set([2304, 2552, 2339, 2551, 2554]);

/** Mistakes in the code of a plan exercise's own cards. Its values have no types, so only sure ones are named. */
export async function cardProblems(pack: Pack, files: ExerciseFiles, types: TypeChecker): Promise<string[]> {
  const path = `${pack.id}/${DECK_FILE}`;
  if (pack.kind !== "plan" || !files.has(path)) return [];
  const file = files.describe(path);
  const { data, lineOf } = readYaml(await files.read(path), file);
  const declarations = [
    declarationsOf(pack.helpers),
    "declare function isSet(name: string): boolean;",
    ...Object.keys(pack.deck.values).map((name) => `declare let ${name}: any;`),
  ].join("\n");
  return (["cards", "questions"] as const).flatMap((group) =>
    pack.deck[group]
      .filter(({ text }) => text in Object(Object(data)[group]))
      .flatMap(({ text, code }) =>
        types
          .typeErrors(`() => {\n${code}\n};`, declarations)
          .filter((problem) => SURE_MISTAKES.has(problem.code))
          .map(
            ({ message, original }) => `${file}:${lineOf([group, text])}: ${text}: ${original ?? message}`,
          ),
      ),
  );
}
