/** Reads what a program says is in the player's bag. */
import type { Text, Turn } from "stepwise/checks";

const THINGS = ["map", "rope", "lamp", "key", "apple", "sword", "torch", "coat"];

/** The things that a text names, in order and with repeats. */
export function thingsIn(text: Text): string[] {
  return text.words(THINGS);
}

export function carriedIn(turn: Turn): string[] {
  return thingsIn(turn.whole.after("you carry").before("you drop"));
}

export function expectCarried(turn: Turn, things: readonly string[]): void {
  if (!turn.whole.says("you carry") || carriedIn(turn).join() !== things.join())
    turn.should(`say "you carry" and then ${things.join(", ")}`);
}
