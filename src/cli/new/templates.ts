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

export function classFiles(title: string, name: string, sealed: boolean): Record<string, string> {
  const program = (fields: string, add: string, total: string): string => `class ${name} {
${fields}  add(n: number): void {
    ${add}
  }

  total(): number {
    ${total}
  }
}
`;
  const sum = "  private sum = 0;\n\n";
  return {
    "task.md": `---
title: ${JSON.stringify(title)}
class: ${name}
${sealing(sealed)}hints:
  - What must each object remember from one call to the next?
---

Write the class \`${name}\`. Its method \`add(n)\` is given a number, and its method \`total()\` returns the sum of all the
numbers that this object has been given. A new object's total is 0.
`,
    "starter.ts": program("", "// Your code goes here.", "return 0;"),
    "solution.ts": program(sum, "this.sum += n;", "return this.sum;"),
    "checks.ts": `import { any, defineChecks, examples, generated, method, newObject } from "stepwise/checks";

const add = (n: number) => method("add", n);
const total = method("total");

// Each call makes an object, and then calls its methods. What they should return comes from solution.ts.
export default defineChecks([
  examples("A new object starts at 0", [[newObject(), total]]),
  examples("Numbers add up", [[newObject(), add(3), total, add(10), total]]),
  generated(
    "Any whole numbers",
    any.array(any.integer(-100, 100)).map((numbers) => [newObject(), ...numbers.map(add), total]),
  ),
]);
`,
    "right/keeps-a-list.ts": program(
      "  numbers: number[] = [];\n\n",
      "this.numbers.push(n);",
      "return this.numbers.reduce((sum, n) => sum + n, 0);",
    ),
    "wrong/keeps-the-last.ts": `// expect: total() should return 13\n${program(sum, "this.sum = n;", "return this.sum;")}`,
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
