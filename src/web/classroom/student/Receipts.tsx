import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import { isStanding } from "../../../core/protocol/receipts.ts";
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

/** What has become of a hand-in, if that is more than its time says. */
function storyOf({ moved, isSetAside, firstReceivedAt, countsFor }: Receipt): string {
  if (moved === "away") return "Your instructor moved it to another account, so it is not marked here.";
  const sentences = [
    moved && "Your instructor moved it here from another account.",
    isSetAside && "Your instructor has set it aside, so it is not marked.",
    !isSetAside && firstReceivedAt && "The same work came earlier, so it counts from then.",
    countsFor && `It is marked for ${counted(countsFor.length, "task")} that your later hand-in lacks.`,
  ];
  return sentences.filter(Boolean).join(" ");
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
      <p class="class-receipt" data-standing={isStanding(latest)}>
        <strong>{isOutdated ? "Earlier work was handed in" : "Handed in"}</strong> on{" "}
        <When receipt={latest} />
        <span class="lab-small">{about(latest)}</span>
        {storyOf(latest)}{" "}
        {isStanding(latest) && !latest.counts && "An earlier hand-in is marked in its place."}
      </p>
      {earlier.length > 0 && (
        <details class="class-more">
          <summary>{counted(earlier.length, "earlier hand-in")}</summary>
          <ul class="class-receipts">
            {earlier.map((receipt) => (
              <li key={receipt.id}>
                <When receipt={receipt} /> <span class="lab-small">{about(receipt)}</span> {storyOf(receipt)}{" "}
                {receipt.counts && <strong>This one counts.</strong>}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
