export const VOWEL = "wheel/is-vowel";
export const LAB = `title: Lab 6
exercises:
  - { id: wheel/is-vowel, points: 4 }
  - { id: wheel/get-consonant, points: 6 }
due: { at: 2026-11-03T23:59, zone: America/New_York }
late: { percentPerDay: 10 }
`;

export const vowelsAre = (letters: string) =>
  `function isAVowel(letter: string): boolean {\n  return "${letters}".includes(letter);\n}\n`;
export const RIGHT = vowelsAre("aeiouAEIOU");
/** It passes one test of the four, and no case of the others. */
export const BACKWARDS = vowelsAre("AEIOU").replace("return ", "return !");
