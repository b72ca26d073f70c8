import { type Cast, castGame } from "../../../core/courses/cast.ts";
import type { GameView } from "../../../core/courses/planView.ts";
import { textFilesOf, withoutReader } from "../../../core/exercises/reader.ts";
import type { Program } from "../../../core/sandbox/types.ts";
import { compile } from "../../engine/client.ts";
import { askLanguage } from "../../engine/language/client.ts";
import { fetchPack } from "../../engine/packs.ts";
import { passedSource } from "../../storage/progress.ts";
import { download } from "../../ui/download.ts";

/** The game as it stands. The compiler is fetched only if the learner has code in it. */
export async function loadCast(game: GameView): Promise<Cast> {
  const passed = new Map<string, Program>();
  for (const { id, title } of [...game.functions, game.main]) {
    const source = passedSource(id);
    if (source === undefined) continue;
    const compiled = await compile(source);
    if (!compiled.ok)
      throw new Error(`Your code for “${title}” could not be read. ${compiled.problem.message}`);
    passed.set(id, compiled.program);
  }
  return castGame(await fetchPack(game.main.id), passed);
}

/** Saves the game as one file. */
export async function downloadGame({ title, fileName, main }: GameView): Promise<void> {
  const pack = await fetchPack(main.id);
  const functions = withoutReader(pack.helpers).map(({ id, name, source }) => {
    const passed = passedSource(id);
    return { name, source: passed ?? source, isStandIn: passed === undefined };
  });
  const mainSource = passedSource(main.id);
  if (mainSource === undefined) throw new Error(`Pass “${main.title}” first.`);
  const text = await askLanguage((service) =>
    service.assembleGame({ title, fileName, functions, main: mainSource, files: textFilesOf(pack) }),
  );
  download(fileName, text, "text/x-typescript;charset=utf-8");
}
