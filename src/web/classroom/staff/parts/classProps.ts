import type { AnswerForm } from "../../../../core/exercises/answer.ts";
import { CLASSROOM_LIMITS } from "../../../../core/grading/roster/limits.ts";
import type { Routes } from "../../../../core/protocol/routes.ts";
import type { ClassDetail, Member } from "../../../../core/protocol/shapes.ts";
import { href } from "../../../ui/href.ts";

/** What each view of a class is given. */
export interface ClassProps {
  theClass: ClassDetail;
  /** Asks the server for the class again, after a change. */
  refresh(): Promise<void>;
}

export type AssignmentReply = Routes["GET assignments/:assignment"]["reply"];

export interface LabProps extends ClassProps {
  assignment: AssignmentReply;
  /** By exercise id. */
  titles: ReadonlyMap<string, string>;
  formOf(exercise: string): AnswerForm | undefined;
}

const NAMES = new Intl.Collator("en", { numeric: true });

export function inNameOrder<Person extends { name: string }>(people: readonly Person[]): Person[] {
  return people.toSorted((a, b) => NAMES.compare(a.name, b.name));
}

export function studentsIn({ members }: ClassDetail): Member[] {
  return inNameOrder(members.filter(({ role }) => role === "student"));
}

/** The whole address of the page where people join and sign in. */
export function entryLink(fragment = ""): string {
  return new URL(href(`/classroom/${fragment}`), location.href).href;
}

/** For a field that takes a name or an id. Give it a `defaultValue`, so that polling never changes what is typed. */
export const NAME_INPUT = { autocomplete: "off", maxLength: CLASSROOM_LIMITS.name, required: true } as const;
