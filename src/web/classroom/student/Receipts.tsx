import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import type { Receipt, StudentAssignment } from "../../../core/protocol/shapes.ts";

function When({ receipt: { receivedAt, lateness } }: { receipt: Receipt }): JSX.Element {
  return (
    <>
      <time dateTime={receivedAt}>
        {new Date(receivedAt).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "medium" })}
      </time>
      . {lateness && `${lateness}.`}
    </>
  );
}

interface Props {
  assignment: StudentAssignment;
  /** The editors hold other code than the latest receipt is for. */
  isOutdated?: boolean;
}

/** The latest receipt, and the earlier ones folded away. */
export function Receipts({ assignment: { receipts, lab }, isOutdated }: Props): JSX.Element | null {
  const [latest, ...earlier] = receipts;
  if (!latest) return null;
  const about = ({ id, exercises }: Receipt): string =>
    `${exercises.length} of ${counted(lab.exercises.length, "task")}. Receipt ${id.slice(0, 8)}, timed by the server.`;
  return (
    <>
      <p class="class-receipt">
        <strong>{isOutdated ? "Earlier code was handed in" : "Handed in"}</strong> on{" "}
        <When receipt={latest} />
        <span class="lab-small">{about(latest)}</span>
        {!latest.counts && "Your instructor has chosen to mark an earlier hand-in."}
      </p>
      {earlier.length > 0 && (
        <details class="class-more">
          <summary>{counted(earlier.length, "earlier hand-in")}</summary>
          <ul class="class-receipts">
            {earlier.map((receipt) => (
              <li key={receipt.id}>
                <When receipt={receipt} /> <span class="lab-small">{about(receipt)}</span>{" "}
                {receipt.counts && <strong>This one counts.</strong>}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
