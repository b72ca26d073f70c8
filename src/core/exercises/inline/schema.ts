/** The shape of a lab's `own` key. */
import { z } from "zod";
import { expecting, keyed, numberUpTo, text, titleUpTo, yesOrNo } from "../../base/schemaParts.ts";
import type { Case, CaseTurn } from "../../checks/cases/case.ts";
import { LiteralError, readArguments, readLiteral, writeLiteral } from "../../checks/cases/literal.ts";
import { INLINE_ID, INLINE_LIMITS } from "./exercise.ts";

/** The keys whose values are code. A lab file's reader must take them as written, quotes and all. */
export const CODE_KEYS: readonly string[] = ["args", "returns", "argsAfter"];

function listOf<Item>(item: z.ZodType<Item>, most: number, what: string): z.ZodType<Item[]> {
  // Counted first, so that a long list is refused at once.
  const list = z.array(z.unknown(), expecting(`a list of ${what}`)).max(most, `It lists more than ${most}.`);
  return list.pipe(z.array(item));
}

function code(read: (code: string) => unknown, what: string): z.ZodType<string> {
  return z.string(expecting(what)).transform((written, context) => {
    try {
      const tidy = writeLiteral(read(written));
      // Tidying may add spaces, and the limit is on what is kept.
      read(tidy);
      return tidy;
    } catch (error) {
      if (!(error instanceof LiteralError)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  });
}

const line = text("text", INLINE_LIMITS.line);
const phrase = line.refine((written) => written.trim() !== "", "A phrase is empty.");
const args = code(readArguments, 'a list on one line, such as [5, "five"]');

const turn: z.ZodType<CaseTurn> = keyed(
  {
    answer: line.refine((answer) => !/[\r\n]/.test(answer), "An answer is one line.").optional(),
    shown: text("text", INLINE_LIMITS.shown).optional(),
    says: z
      .preprocess(
        (says) => (typeof says === "string" ? [says] : says),
        listOf(phrase, INLINE_LIMITS.phrases, "phrases"),
      )
      .optional(),
    anyOrder: yesOrNo.optional(),
    lines: listOf(line, INLINE_LIMITS.lines, "lines").optional(),
  },
  "{ answer: 5, says: [Too low] }",
  ["answer"],
);

const oneCase: z.ZodType<Case> = keyed(
  {
    name: titleUpTo("the case's name", INLINE_LIMITS.line).optional(),
    private: yesOrNo.optional(),
    args: args.optional(),
    turns: listOf(turn, INLINE_LIMITS.turns, "turns")
      .refine(
        (turns) => turns.slice(1).every(({ answer }) => answer !== undefined),
        "Each turn but the first needs an answer.",
      )
      .optional(),
    returns: code(readLiteral, 'a value on one line, such as 5 or "five"').optional(),
    argsAfter: args.optional(),
    throws: yesOrNo.optional(),
  },
  "{ args: [2], returns: 4 }",
);

export const exerciseSchema = keyed(
  {
    /** The lab's `exercises` lists it, with its points. */
    id: text("an id such as own/double", 60).regex(
      INLINE_ID,
      expecting("own/ and then small letters, digits and hyphens, such as own/double"),
    ),
    title: titleUpTo("the exercise's title", INLINE_LIMITS.title),
    /** Untrusted, as the hints are. */
    task: text("the task, in Markdown", INLINE_LIMITS.task),
    /** The function to write. Absent when the exercise is a whole program. */
    function: text("a function's name", 60)
      .regex(/^[A-Za-z_$][\w$]*$/, expecting("a function's name alone"))
      .optional(),
    starter: text("the code that students start from", INLINE_LIMITS.source).default(""),
    hints: listOf(text("a hint", INLINE_LIMITS.hint), INLINE_LIMITS.hints, "hints").optional(),
    /** Only in the teacher's copy, as the private cases are. */
    solution: text("the solution's code", INLINE_LIMITS.source).optional(),
    keepsArguments: yesOrNo.optional(),
    anyOrder: yesOrNo.optional(),
    sameDecimals: yesOrNo.optional(),
    /** Only in the students' copy: how many private cases were taken out. */
    withheld: numberUpTo(INLINE_LIMITS.cases, "whole number").optional(),
    cases: listOf(oneCase, INLINE_LIMITS.cases, "cases"),
  },
  '"id:", "title:", "task:" and "cases:"',
).superRefine(({ cases, withheld, function: name }, context) => {
  const refuse = (message: string, ...path: PropertyKey[]): void =>
    context.addIssue({ code: "custom", message, path: ["cases", ...path] });
  if (cases.length === 0 && !withheld) refuse("An exercise needs at least one case.");
  for (const [index, one] of cases.entries()) {
    const key = [...CODE_KEYS, "throws"].find((each) => one[each as keyof Case] !== undefined);
    if (key && !name)
      refuse('Only a function has this. Name it with "function:", or remove this.', index, key);
    if (one.throws && (one.returns ?? one.argsAfter) !== undefined)
      refuse(
        'A call that throws has no "returns" or "argsAfter". Remove them, or remove this.',
        index,
        "throws",
      );
  }
});

export const inlineSchema = listOf(exerciseSchema, INLINE_LIMITS.exercises, "exercises");
