/** The files of a new exercise, by path. Each set passes `verify`. */

export const sealing = (sealed: boolean): string => (sealed ? "sealed: true\n" : "");

export function functionFiles(title: string, name: string, sealed: boolean): Record<string, string> {
  const program = (body: string): string => `function ${name}(n: number): number {\n  ${body}\n}\n`;
  return {
    "task.md": `---
title: ${JSON.stringify(title)}
function: ${name}
${sealing(sealed)}hints:
  - Which operator multiplies?
---

Write \`${name}(n)\`. It returns twice the number \`n\`.
`,
    "starter.ts": program("// Your code goes here.\n  return 0;"),
    "solution.ts": program("return n * 2;"),
    "checks.ts": `import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

// Each call is a list of arguments. What it should return comes from solution.ts.
export default defineChecks([
  examples("Small numbers", [[3], [10]]),
  edgeCases("Zero and below", [[0], [-4]]),
  generated("Any whole number", any.tuple(any.integer(-1000, 1000))),
]);
`,
    "right/adds.ts": program("return n + n;"),
    "wrong/squares.ts": `// expect: should return 6\n${program("return n * n;")}`,
  };
}

export function dialogueFiles(title: string, sealed: boolean): Record<string, string> {
  const program = (keyword: string): string => `let answer = prompt("What is 6 times 7?");
${keyword} (Number(answer) !== 42) {
  console.log("Try again.");
  answer = prompt("What is 6 times 7?");
}
console.log("Well done!");
`;
  return {
    "task.md": `---
title: ${JSON.stringify(title)}
${sealing(sealed)}hints:
  - Which kind of loop goes on for as long as something is true?
---

Ask what 6 times 7 is. After a wrong answer, say **Try again** and ask again. After the right one, say
**Well done** and end.
`,
    "starter.ts": "// Your code goes here.\n",
    "solution.ts": program("while"),
    "checks.ts": `import { defineChecks, dialogue } from "stepwise/checks";

// A reply must hold its own phrase, and none of these others. Case and punctuation never matter.
const rivals = ["try again", "well done"];

// Each step is an answer to type, and the phrase that the reply must hold.
export default defineChecks([
  dialogue("The right answer ends it", [["42", "well done"]], { rivals }),
  dialogue(
    "A wrong answer gets another try",
    [
      ["40", "try again"],
      ["48", "try again"],
      ["42", "well done"],
    ],
    { rivals },
  ),
]);
`,
    "right/other-words.ts": `while (prompt("6 x 7 =").trim() !== "42") console.log("No, try again!");
console.log("That's it. WELL DONE.");
`,
    "wrong/asks-only-twice.ts": `// expect: try again\n${program("if")}`,
  };
}
