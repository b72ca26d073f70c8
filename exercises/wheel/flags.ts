/** Checks the flags of used letters. Its messages name letters, since 26 booleans in a row are hard to read. */
import { show, type Turn } from "stepwise/checks";
import { ALPHABET, flagsFor } from "./letters.ts";

export function withUsed(used: Iterable<string>): string {
  return `With ${[...used].join(", ") || "no letter"} used`;
}

/** Exactly these letters' flags are set in the call's first argument. `subject` starts the message. */
export function expectFlags(turn: Turn, used: readonly string[], subject = turn.subject): void {
  const flags = turn.args[0] as unknown[];
  for (const [index, due] of flagsFor(used).entries()) {
    if (flags[index] === due) continue;
    const found = `usedLetters[${index}], the flag for ${ALPHABET[index]}, is ${show(flags[index])}`;
    turn.fail(
      `${subject} should set one flag and keep the rest. Afterwards ${found}, and it should be ${due}.`,
    );
  }
  if (flags.length !== ALPHABET.length)
    turn.fail(`${subject} should keep the array at 26 entries, but it has ${flags.length}.`);
}
