import type { JSX } from "preact";
import { pointsText, wallTime } from "../../../../core/grading/reports/wording.ts";
import type { StudentRow } from "../rows.ts";

/** When the work came in, and what else the instructor should know. */
export function Remarks({ row: { result, mark } }: { row: StudentRow }): JSX.Element {
  const { arrival, extendedTo, remarks } = result;
  const timing = [
    arrival.kind === "time" &&
      `Handed in ${wallTime(arrival.at)}${arrival.instant && mark.lateness.kind === "none" ? " UTC" : ""}.`,
    arrival.kind === "none" && "There is no hand-in to mark.",
    extendedTo && `Extended to ${wallTime(extendedTo)}.`,
    mark.lateness.kind === "unknown" && "Was it late?",
    mark.lateness.kind !== "none" && mark.lateness.text.replace(/\.?$/, "."),
    mark.penalty > 0 && `That takes off ${pointsText(mark.penalty)}.`,
  ].filter(Boolean);
  return (
    <>
      {timing.length > 0 && <p>{timing.join(" ")}</p>}
      {remarks.length > 0 && (
        <ul class="graded-remarks" aria-label="Remarks">
          {remarks.map((remark, index) => (
            <li key={index}>{remark}</li>
          ))}
        </ul>
      )}
    </>
  );
}
