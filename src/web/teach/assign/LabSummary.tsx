import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import type { Lab } from "../../../core/labs/lab.ts";
import { outOf } from "../../../core/labs/points.ts";

export function LabSummary({ lab }: { lab: Lab }): JSX.Element {
  return (
    <p>
      <strong>{lab.title}</strong>: {counted(lab.exercises.length, "task")}, {counted(outOf(lab), "point")}.{" "}
      {lab.due ? `Due ${lab.due.at.replace("T", " at ")} in ${lab.due.zone}.` : "No deadline."}
    </p>
  );
}
