import { href } from "../../ui/href.ts";
import { whoIsHere } from "../sync/visitor.ts";
import { assignments, refreshAssignments } from "./assignments.ts";

/** Takes a student from a lab's own page to the assignment, if their class has it. The drafts are the same. */
export async function leadToAssignment(labId: string): Promise<void> {
  const { is } = await whoIsHere();
  if (is === "unsettled") location.replace(href("/classroom/"));
  if (is !== "student") return;
  await refreshAssignments().catch(() => undefined);
  const assignment = assignments.peek()?.find((one) => one.labId === labId);
  if (assignment) location.replace(href(`/classroom/#lab=${assignment.id}`));
}
