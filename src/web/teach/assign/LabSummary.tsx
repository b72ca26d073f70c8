import type { JSX } from "preact";
import type { Lab } from "../../../core/labs/lab.ts";
import { outOf } from "../../../core/labs/points.ts";
import { count } from "../../ui/count.ts";

export function LabSummary({ lab }: { lab: Lab }): JSX.Element {
  return (
    <p>
      <strong>{lab.title}</strong>: {count(lab.exercises.length, "task")}, {count(outOf(lab), "point")}.{" "}
      {lab.due ? `Due ${lab.due.at.replace("T", " at ")} in ${lab.due.zone}.` : "No deadline."}
    </p>
  );
}
