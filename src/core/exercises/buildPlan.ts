// What a plan exercise's pack takes from its cards, and from its game.

import { InputError } from "../base/inputError.ts";
import { programOf } from "../plans/cards/compile.ts";
import { DECK_FILE, type DeckContext, readDeck } from "../plans/cards/deckFile.ts";
import { playableSteps } from "../plans/cards/judge.ts";
import type { ExerciseFiles, KindParts } from "./files.ts";
import { extensionOf, type Pack } from "./pack.ts";

export async function planParts(
  files: ExerciseFiles,
  id: string,
  game: Pack,
  context: DeckContext,
): Promise<KindParts> {
  const path = `${id}/${DECK_FILE}`;
  const deck =
    context.base && !files.has(path)
      ? context.base
      : await readDeck(files.describe(path), await files.read(path), context);
  return {
    extension: extensionOf({ kind: "plan" }),
    checks:
      game.checks.kind === "code" ? { code: game.checks.bundle, origin: game.origins?.checks } : undefined,
    programOf(file: string, source: string): string {
      const steps = playableSteps(source, deck);
      if (!Array.isArray(steps)) throw InputError.at(file, steps.message, steps.line);
      return programOf(steps, deck);
    },
    fields: { deck, game: game.id },
  };
}
