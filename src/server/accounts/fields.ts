/** What people type about themselves. */
import { z } from "zod";
import { CLASSROOM_LIMITS } from "../../core/grading/roster/limits.ts";
import { foldedName } from "../../core/grading/roster/names.ts";
import { tidySecret } from "./secrets.ts";

const { name: LONGEST_NAME, shortestPassword: SHORTEST, password: LONGEST } = CLASSROOM_LIMITS;

/** One line, with nothing in it that could turn the text around it backwards. */
export function tidyName(typed: string): string {
  return typed
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/\p{Bidi_Control}/gu, "")
    .normalize("NFC")
    .trim();
}

export function loginOf(classId: string | null, name: string): string {
  return `${classId ?? "staff"}/${foldedName(name)}`;
}

/** Undefined for a good name. */
export function nameProblem(name: string): string | undefined {
  // Some single characters stand for whole phrases, and PostgreSQL cannot index a very long login.
  if (name.length > LONGEST_NAME || name.normalize("NFKC").length > 2 * LONGEST_NAME)
    return `A name can have ${LONGEST_NAME} characters at most.`;
  if (!/(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}]/u.test(name))
    return "A name needs at least one letter or digit.";
  return undefined;
}

export const nameField = z
  .string()
  .transform(tidyName)
  .superRefine((name, context) => {
    const problem = nameProblem(name);
    if (problem) context.addIssue(problem);
  });

export const passwordField = z.string().max(LONGEST, `A password can have ${LONGEST} characters at most.`);
export const newPasswordField = passwordField.min(
  SHORTEST,
  `Choose a password of at least ${SHORTEST} characters.`,
);
export const secretField = z.string().transform(tidySecret);
