import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Classroom } from "./classroomPeople.ts";

export const VOWEL = "wheel/is-vowel";
export const vowel = (body: string) => `function isAVowel(letter: string): boolean {\n  ${body}\n}\n`;
export const RIGHT = vowel('return letter.length === 1 && "AEIOU".includes(letter.toUpperCase());');
export const WRONG = vowel("return false;");
export const ENDLESS = vowel("while (true) {}");
export const labText = (more = "", points = 4) =>
  `title: Vowels\nexercises:\n  - { id: ${VOWEL}, points: ${points} }\n${more}`;

export const workOf = (sources: Record<string, string>) =>
  Object.fromEntries(Object.entries(sources).map(([id, source]) => [id, { source, packHash: "" }]));

/** A new class with this lab assigned, and short ways to act in it. */
export async function assigned(classroom: Classroom, text = labText(), names?: string[]) {
  const made = await classroom.makeClass(names);
  const { instructor } = made;
  const summary = await instructor.call(
    "POST classes/:class/assignments",
    { class: made.id },
    { fileName: "lab.yaml", text },
  );
  const at = { assignment: summary.id };
  type Person = Pick<typeof instructor, "call">;

  async function allGraded(as: Person = instructor) {
    while ((await as.call("GET assignments/:assignment/progress", at)).waiting > 0) await pause(100);
  }

  return {
    ...made,
    summary,
    at,
    allGraded,
    handIn: (student: Person, sources: string | Record<string, string>, key: string = randomUUID()) =>
      student.call("POST my/assignments/:assignment/hand-ins", at, {
        key,
        work: workOf(typeof sources === "string" ? { [VOWEL]: sources } : sources),
      }),
    results: () => instructor.call("GET assignments/:assignment/results", at),
  };
}
