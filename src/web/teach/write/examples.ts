import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { newCase } from "./drafts.ts";

export function functionExample(): Partial<InlineForm> {
  return {
    kind: "function",
    title: "Double it",
    task: "Write `double`, which returns twice the number that it is given.\n\nSo `double(4)` returns `8`.",
    starter: "function double(amount: number): number {\n  // Your code goes here.\n  return 0;\n}\n",
    solution: "function double(amount: number): number {\n  return amount * 2;\n}\n",
    hints: ["The sign for multiplying is `*`."],
    cases: [newCase("double(4)"), newCase("double(-3)"), newCase("double(2.5)", "", true)],
  };
}

export function programExample(): Partial<InlineForm> {
  return {
    kind: "program",
    title: "Next birthday",
    task: "Ask for the player's name, and then for their age.\n\nGreet them by name, and then say how old they will be next year.",
    starter: 'const name = prompt("What is your name?");\n// Your code goes here.\n',
    solution: [
      'const name = prompt("What is your name?");',
      'const age = Number(prompt("How old are you?"));',
      'console.log("Hello, " + name + "! Next year you will be " + (age + 1) + ".");\n',
    ].join("\n"),
    hints: ["`prompt` gives text. `Number(...)` turns it into a number."],
    cases: [newCase("", "Ada\n12"), newCase("", "Bo\n9"), newCase("", "Cy\n99", true)],
  };
}
