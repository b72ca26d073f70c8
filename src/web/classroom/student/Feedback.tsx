import type { JSX } from "preact";
import type { StudentAssignment } from "../../../core/protocol/shapes.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { href } from "../../ui/href.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { type CallError, call } from "../api/call.ts";

export function Feedback({
  assignment: { id, labId, title },
}: {
  assignment: StudentAssignment;
}): JSX.Element {
  const { value } = useLoaded(() =>
    call("GET my/assignments/:assignment/feedback", { assignment: id }).catch((error: CallError) => error),
  );
  const html = value instanceof Error ? undefined : value?.html;
  return (
    <div class="class-page">
      <h1>Feedback on {title}</h1>
      <p class="lab-row">
        <a class="button" href={href("/classroom/")}>
          Back to your class
        </a>
        {html && (
          <Button onClick={() => download(`${labId}-feedback.html`, html, "text/html")}>Save a copy</Button>
        )}
      </p>
      {value instanceof Error && (
        <p class="lab-notice" role="alert">
          {value.message}
        </p>
      )}
      {html && <iframe class="class-feedback" title="Your feedback" sandbox="" srcdoc={html} />}
    </div>
  );
}
