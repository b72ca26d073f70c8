export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const NONE_USED: readonly boolean[] = [...ALPHABET].map(() => false);

export const isVowel = (letter: string): boolean => /^[aeiou]$/i.test(letter);
const indexOf = (letter: string): number => ALPHABET.indexOf(letter.toUpperCase());

interface Gate {
  question: string;
  refusal: string;
  lets(answer: string, used: readonly boolean[]): boolean;
}

/** What an answer must get past, in order. */
export const GATES: readonly Gate[] = [
  { question: "One character?", refusal: "isn't a single letter", lets: (answer) => answer.length === 1 },
  { question: "From A to Z?", refusal: "isn't a letter", lets: (answer) => /^[a-z]$/i.test(answer) },
  { question: "A consonant?", refusal: "is a vowel", lets: (answer) => !isVowel(answer) },
  {
    question: "Flag still false?",
    refusal: "already guessed",
    lets: (answer, used) => !used[indexOf(answer)],
  },
];

export interface Attempt {
  answer: string;
  /** How many gates it got past. */
  passed: number;
  refusal?: string;
  /** The flag that was looked at, if the answer came that far. */
  index?: number;
  /** The flags afterwards. */
  used: readonly boolean[];
}

export function attempt(answer: string, used: readonly boolean[]): Attempt {
  const stop = GATES.find((gate) => !gate.lets(answer, used));
  const index = indexOf(answer);
  if (!stop) return { answer, passed: GATES.length, index, used: used.with(index, true) };
  const refused = { answer, passed: GATES.indexOf(stop), refusal: stop.refusal, used };
  return stop === GATES.at(-1) ? { ...refused, index } : refused;
}
