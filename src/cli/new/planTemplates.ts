/** Exercises that plan or design the game of `dialogueFiles`, which `game` names. Each set passes `verify`. */
import { sealing } from "./templates.ts";

const SENTENCE = "The program asks a question until the player gets it right.";
const RULES = `1. The game asks what 6 times 7 is.
2. After a wrong answer, it says **Try again** and asks again.
3. After the right answer, it says **Well done** and ends.
`;

export function planFiles(title: string, game: string, sealed: boolean): Record<string, string> {
  const afterAsking = `Repeat while the answer is wrong
  Say try again
  Ask the question
Say well done
`;
  return {
    "task.md": `---
title: ${JSON.stringify(title)}
plans: ${game}
${sealing(sealed)}hints:
  - What happens once, and what may happen many times?
---

Use the cards to make a plan for this game.

${RULES}`,
    "cards.yaml": `sentence: ${SENTENCE}
# What the game remembers: its name in the code below, and the words that students see.
values:
  answer: the answer
# Students see only the words. The game's own checks judge what their plan does.
cards:
  Ask the question: answer = Number(prompt("What is 6 times 7?"));
  Say try again: console.log("Try again.");
  Say well done: console.log("Well done!");
questions:
  the answer is right: answer === 42
  the answer is wrong: answer !== 42
# A big card can be played at once, but must be opened into smaller steps before the plan passes.
coarse:
  Give another try: |
    Say try again
    Ask the question
`,
    "starter.txt": `${SENTENCE}\n`,
    "solution.txt": `Ask the question\n${afterAsking}`,
    "right/stops-from-inside.txt": `Repeat
  Ask the question
  If the answer is right
    Say well done
    Stop repeating
  Say try again
`,
    "wrong/does-not-ask-first.txt": `// expect: needed the answer\n${afterAsking}`,
  };
}

export function designFiles(title: string, game: string, sealed: boolean): Record<string, string> {
  const design = (lastRules: string): string => `/**
 * Says whether an answer is the right one.
 * @example isRight("42") gives true
 */
function isRight(answer: string): boolean {
  // To do.
  return true;
}

/** ${SENTENCE} */
function main(): void {
  // 1. Keep asking until the answer is right. (rules 1, 2)
  while (!isRight(prompt("What is 6 times 7?"))) console.log("Try again.");
  // 2. Praise the player.${lastRules}
  console.log("To do: praise the player");
}

main();
`;
  return {
    "task.md": `---
title: ${JSON.stringify(title)}
designs: ${game}
functions: 1
answers: [40, 42]
${sealing(sealed)}hints:
  - Which part of the game could be a function that gives true or false?
---

Design this game: write its steps, and choose its functions. Do not write the whole game yet.

${RULES}
Write each step as a numbered comment that ends with its rules, such as \`// 1. Say hello. (rule 1)\`. Have at least one
function of your own, with a comment that says what it does. If it returns a value, put an example in that comment,
such as \`@example double(4) gives 8\`. It can be a stub, but the program must call it, and must run to its end.
`,
    "solution.ts": design(" (rule 3)"),
    "right/one-big-stub.ts": `/** Asks the question until the answer is right. */
function keepAsking(): void {
  console.log("To do: keep asking");
}

// 1. Get the right answer from the player. (rules 1, 2)
keepAsking();
// 2. Say well done. (rule 3)
console.log("Well done!");
`,
    "wrong/forgets-a-rule.ts": `// expect: rule 3\n${design("")}`,
  };
}
