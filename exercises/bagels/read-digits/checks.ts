import { defineChecks, eachCase, range, type Turn } from "stepwise/checks";
import { type Asking, againTest, refusalTests, takes, typeAnswers } from "../../asking.ts";

const why = (length: number): string => `It was asked for digits only, and exactly ${length} of them.`;

const asking: Asking = {
  options: { args: [3] },
  good: ["123", "007", "444", "000", "905"],
  bad: {
    "Too few or too many digits are refused": ["12", "1234", "0123", ""],
    "Anything but digits is refused": ["abc", "12x", "x12", "-12", "1.5", "1e2", "1 2"],
  },
  why: () => why(3),
  expectTaken: (turn, answer) => turn.expectReturn(answer),
};

export default defineChecks([
  eachCase("A good answer is returned as a string", asking.good, (t, answer) => takes(t, asking, answer), {
    weight: 2,
  }),
  ...refusalTests(asking),
  againTest(asking),
  eachCase("Any number of digits works", range(1, 10), (t, length) => {
    const good = "9876543210".slice(0, length);
    const expect = (turn: Turn, answer: string): void =>
      answer === good ? turn.expectReturn(good) : turn.expectQuestion(why(length));
    typeAnswers(t, ["5".repeat(length + 1), "5".repeat(length - 1), good], expect, { args: [length] });
  }),
]);
