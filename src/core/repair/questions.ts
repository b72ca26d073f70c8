/** What the learner is asked about a line. A question may quote their code, but never the edit. */

const LONGEST_QUOTE = 30;

/** A piece of the learner's code, if it is short enough to stand in a sentence. */
const named = (code: string, otherwise: string): string =>
  code.length <= LONGEST_QUOTE && !code.includes("\n") ? code : otherwise;

export const ASK = {
  boundary: "What happens here when the two sides of a comparison are exactly equal? What should happen?",
  lastTurn: "Which is the last pass that this loop makes? Which should be the last?",
  comparison: "For which values is the comparison on this line true? For which values should it be true?",
  condition:
    "When is the condition on this line true, and when is it false? Is that right for every case in the task?",
  calculation: "Work this line out by hand, with some real values. Does it give what you meant?",
  order: "Which part of this line does the computer work out first? Is that the order that you meant?",
  offByOne:
    "Try this line with the smallest and the largest values that it can meet. Is it right at both ends?",
  draw: "Which whole numbers can this line give, and how likely is each? Which does the task ask for?",
  text: "Read the text on this line, one character at a time. Is it exactly what the task needs?",
  textOrCode: "Which parts of this line does the computer work out, and which does it keep as plain text?",
  list: "Go through the items of this list one by one. Are they the ones that the task needs?",
  capitals:
    "A capital letter and a small letter are not equal. Which of them can reach this line, and what happens to each?",
  sides:
    "Look at the values on this line, and at where each one stands. Does each have the job that you meant?",
  returned: "What does the function give back here? Is that right every time that it gets to this line?",
  result: "This line works out a value. Where does that value go, and where is it needed?",
  shown: "Who needs the value on this line: the person at the screen, or the code that called the function?",
  repeat: "How many times can the code under this line run? How many times might it need to?",
  branch: "In which cases does this part run? In which cases should it run?",
  body: "Which lines does the computer count as belonging to this one? Are they the ones that you meant?",
  jump: "Where does the program go next, after this line? Where should it go?",
  needed: "What does this line do each time that it runs? Does the task ask for that?",
  when: "What has already happened when this line runs, and what has not happened yet? Is this the right moment?",
  howOften: "How many times does this line run? How many times should it run?",
  earlyEnd: "When the program gets to this line, has it looked at everything that it needs to?",
  missing:
    "Follow the program through this part, and say what it does. Does the task need anything more to happen here?",
  progress: "What changes from one pass of this loop to the next? What needs to change?",
  special:
    "Think of the most unusual value that can reach this line. What happens to it, and what does the task say?",
  number: (code: string): string =>
    `Why does this line use the number ${code}? Is it the right number in every case?`,
  meaning: (code: string): string =>
    `What does ${code} mean on this line? Is that what you want to say here?`,
  spelling: (name: string): string =>
    `Does the computer know the name ${name} here? Read it one letter at a time.`,
  value: (code: string): string =>
    `What is the value of ${named(code, "each part")} when this line runs? Is that the value that you need here?`,
  type: (code: string): string =>
    `What kind of value is ${named(code, "each part of this line")}? What kind do you need here?`,
  start: (name: string): string => `What does ${name} hold at the start? What should it hold?`,
  update: (code: string): string =>
    `What does ${named(code, "the variable")} hold just before this line, and just after it? What should it hold?`,
  call: (name: string): string =>
    `What exactly does ${name} do on this line? Is that what you need in every case?`,
  sameName: (name: string): string => `Where is ${name} made, and which lines can change it?`,
  shared: (code: string): string =>
    `Which other parts of the program can see a change to ${named(code, "this value")}? Which should see it?`,
  twice: (name: string): string =>
    `How many times is ${name} called here? Does it give the same value each time?`,
  unused: (name: string): string => `When does ${name} run? When should it run?`,
} as const;
