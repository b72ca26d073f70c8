/** What the player types in one run of a whole program. */
import type { Tester, Turn } from "stepwise/checks";

export type Answers = readonly (string | number)[];

/** Types all the answers, and gives the last turn. */
export const enter = (t: Tester, answers: Answers): Turn => t.run({ answers: answers.map(String) });

/** A run for each answer, for a program that asks one question. */
export const singly = (...answers: Answers): Answers[] => answers.map((one) => [one]);

/** The answers to a program that first asks how many there will be. */
export const countFirst = (items: Answers): Answers => [items.length, ...items];

export const zeroLast = (items: Answers): Answers => [...items, 0];
