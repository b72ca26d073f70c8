/** Checks the flags of used letters. Its messages name letters, since 26 booleans in a row are hard to read. */
import { show, type Turn } from "stepwise/checks";
import { ALPHABET, flagsFor } from "./letters.ts";

export function withUsed(used: Iterable<string>): string {
  return `With ${[...used].join(", ") || "no letter"} used`;
}

const flagsIn = ({ args }: Turn): unknown[] => args[0] as unknown[];
const entryFor = (letter: string): string =>
  `usedLetters[${ALPHABET.indexOf(letter)}], the flag for ${letter}`;

/** The letter's flag is set in the call's first argument, in which `used` were set before. `subject` starts the message. */
export function expectSet(turn: Turn, used: string, letter: string, subject = turn.subject): void {
  const flags = flagsIn(turn);
  const flag = flags[ALPHABET.indexOf(letter)];
  if (flag === true) return;
  const other = flags.findIndex((one, index) => one === true && !flagsFor(used)[index]);
  const did = other >= 0 ? `it set usedLetters[${other}] instead` : `afterwards that flag is ${show(flag)}`;
  turn.fail(`${subject} should set ${entryFor(letter)}, to true, but ${did}.`);
}

/** No flag but the letter's has changed. */
export function expectOthersKept(turn: Turn, used: string, letter: string, subject = turn.subject): void {
  const flags = flagsIn(turn);
  const changed = ALPHABET.find((other, index) => other !== letter && flags[index] !== used.includes(other));
  const should = `${subject} should change only ${entryFor(letter)}`;
  if (changed) turn.fail(`${should}, but it changed the flag for ${changed}.`);
  if (flags.length !== ALPHABET.length)
    turn.fail(`${should}, but it made the array ${flags.length} flags long.`);
}
