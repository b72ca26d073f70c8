/** Exercises that plan the game of `dialogueFiles`, which `game` names. Each set passes `verify`. */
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
