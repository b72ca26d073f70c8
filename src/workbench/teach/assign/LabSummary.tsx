import type { JSX } from "preact";
import { count } from "../../../components/lib/count.ts";
import type { Lab } from "../../../labs/lab.ts";
import { outOf } from "../../../labs/points.ts";

export function LabSummary({ lab }: { lab: Lab }): JSX.Element {
  return (
    <p>
      <strong>{lab.title}</strong>: {count(lab.exercises.length, "task")}, {count(outOf(lab), "point")}.{" "}
      {lab.due ? `Due ${lab.due.at.replace("T", " at ")} in ${lab.due.zone}.` : "No deadline."}
    </p>
  );
}
