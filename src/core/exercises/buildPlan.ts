// What a plan exercise's pack takes from its cards, and from its game.

import { InputError } from "../base/inputError.ts";
import { programOf } from "../plans/cards/compile.ts";
import type { Deck } from "../plans/cards/deck.ts";
import { DECK_FILE, type DeckContext, readDeck } from "../plans/cards/deckFile.ts";
import { playableSteps } from "../plans/cards/judge.ts";
import type { ExerciseFiles } from "./files.ts";

/** The exercise's own cards, added to any that it borrows. */
export async function deckOf(files: ExerciseFiles, id: string, context: DeckContext): Promise<Deck> {
  const path = `${id}/${DECK_FILE}`;
  if (context.base && !files.has(path)) return context.base;
  return readDeck(files.describe(path), await files.read(path), context);
}

/** The program that an author's plan stands for. */
export function planProgram(file: string, source: string, deck: Deck): string {
  const steps = playableSteps(source, deck);
  if (!Array.isArray(steps)) throw InputError.at(file, steps.message, steps.line);
  return programOf(steps, deck);
}
