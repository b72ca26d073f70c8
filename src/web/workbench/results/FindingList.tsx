import type { JSX } from "preact";
import type { Finding } from "../../../core/feedback/finding.ts";
import { type GoToLine, LineLink } from "../LineLink.tsx";
import { Original } from "../Original.tsx";

const MOST_LISTED = 5;
const GROUPS = [
  { label: "Type errors", lead: "TypeScript has spotted something.", isWarning: undefined },
  { label: "Warnings", lead: "This may not do what you meant.", isWarning: true },
];

/** The type errors and the warnings in a file that was checked. */
export function FindingList({ findings, onLine }: { findings: Finding[]; onLine: GoToLine }): JSX.Element {
  const groups = GROUPS.map(({ label, lead, isWarning }) => {
    const group = findings.filter((finding) => finding.isWarning === isWarning);
    if (group.length === 0) return null;
    return (
      <div key={label} class="wb-remark">
        <strong>{lead}</strong> It is worth fixing, even when the tests pass.
        <ul aria-label={label}>
          {group.slice(0, MOST_LISTED).map(({ line, message, original }, index) => (
            <li key={index}>
              <LineLink line={line} onLine={onLine} />
              {message}
              <Original text={original} />
            </li>
          ))}
          {group.length > MOST_LISTED && <li>And {group.length - MOST_LISTED} more.</li>}
        </ul>
      </div>
    );
  });
  return <>{groups}</>;
}
