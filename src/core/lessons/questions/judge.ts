/** Judges an answer to a question. */
import { onLine } from "../../checks/wording.ts";
import type { Engine } from "../activities/engine.ts";
import { compareLines, describeMiss } from "../activities/predict.ts";
import { straightenQuotes } from "../activities/quotes.ts";
import { blanksOf, describeWrongCell, isRightCell } from "../activities/trace/cells.ts";
import { type Outcome, outcomeOf, type Posed } from "./pose.ts";
import { programsOf, variantCount, withLine } from "./question.ts";

export interface Judgement {
  /** An `open` answer is not finished, and does not count. */
  result: "open" | "right" | "missed";
  message: string;
  /** What the program prints with the learner's choice or change. */
  printed?: string;
}

type Of<Kind extends Posed["kind"]> = Extract<Posed, { kind: Kind }>;

const RIGHT: Judgement = { result: "right", message: "" };
const open = (message: string): Judgement => ({ result: "open", message });
const missed = (message: string): Judgement => ({ result: "missed", message });

function missedWith(subject: string, { output, problem }: Outcome): Judgement {
  if (problem) return missed(`${subject}, the program stops with an error. ${onLine(problem)}`);
  if (output.trim() === "") return missed(`${subject}, the program prints nothing.`);
  return { ...missed(`${subject}, the program prints this instead:`), printed: output };
}

function judgePrediction({ output }: Of<"predict">, [prediction = ""]: readonly string[]): Judgement {
  if (prediction.trim() === "") return open("Type what you think it prints. A wrong answer costs nothing.");
  const lines = compareLines(prediction, output);
  return lines.every(({ matches }) => matches) ? RIGHT : missed(describeMiss(lines));
}

function judgeTable({ table }: Of<"trace">, typed: readonly string[]): Judgement {
  const blanks = blanksOf(table).map((blank, at) => ({ blank, text: typed[at] ?? "" }));
  const empty = blanks.find(({ text }) => text.trim() === "");
  if (empty) return open(describeWrongCell("", empty.blank));
  const wrong = blanks.find(({ blank, text }) => !isRightCell(text, blank.cell));
  return wrong ? missed(describeWrongCell(wrong.text, wrong.blank)) : RIGHT;
}

function judgeChoice({ options }: Of<"choose">, [chosen]: readonly string[]): Judgement {
  const option = options.find(({ text }) => text === chosen);
  if (!option) return open("Choose one of the answers first.");
  return option === options[0] ? RIGHT : missedWith("With your choice", option);
}

/** Any change passes if the program then prints what it should, whatever its values. */
async function judgeFix(
  engine: Engine,
  posed: Of<"bug">,
  [chosen, typed = ""]: readonly string[],
): Promise<Judgement> {
  const { question, source, given } = posed;
  const line = Number(chosen);
  if (!source.split("\n")[line - 1] || given.includes(line))
    return open("First choose the line that has the bug.");
  const text = straightenQuotes(typed);
  const fixed = withLine(source, line, text);
  if (fixed === source) return open(`Now change line ${line}, so that the program is right.`);
  const outcome = await outcomeOf(engine, fixed);
  if (outcome.problem?.kind === "syntax")
    return open(`The computer cannot read that yet. ${onLine(outcome.problem)}`);
  if (outcome.problem || outcome.output !== posed.output) return missedWith("With your change", outcome);

  for (let variant = 0; variant < variantCount(question); variant++) {
    const [right, faulty = right] = programsOf(question, variant);
    const wanted = await outcomeOf(engine, right);
    const got = await outcomeOf(engine, withLine(faulty, line, text));
    if (!got.problem && got.output === wanted.output) continue;
    const [ours, theirs] = [source.split("\n"), faulty.split("\n")];
    const others = given.filter((at) => ours[at - 1] !== theirs[at - 1]).map((at) => theirs[at - 1]?.trim());
    return missed(`Your change works for these values, but not for others, such as ${others.join(" ")}`);
  }
  return RIGHT;
}

/** `typed` is a prediction, a table's cells, an option's text, or a line's number and its new text. */
export async function judgeAnswer(
  engine: Engine,
  posed: Posed,
  typed: readonly string[],
): Promise<Judgement> {
  switch (posed.kind) {
    case "predict":
      return judgePrediction(posed, typed);
    case "trace":
      return judgeTable(posed, typed);
    case "choose":
      return judgeChoice(posed, typed);
    case "bug":
      return judgeFix(engine, posed, typed);
  }
}
