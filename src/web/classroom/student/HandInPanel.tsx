import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { HandIn as HandInFile } from "../../../core/labs/handIn.ts";
import { isStanding } from "../../../core/protocol/receipts.ts";
import type { StudentAssignment } from "../../../core/protocol/shapes.ts";
import { DownloadHandIn } from "../../lab/DownloadHandIn.tsx";
import { HandInCard } from "../../lab/HandInForm.tsx";
import type { LabView } from "../../lab/labView.ts";
import { currentWork } from "../../lab/labWork.ts";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { type CallError, call } from "../api/call.ts";
import { syncState } from "../sync/exchange.ts";
import { updateAssignment } from "./assignments.ts";
import { lateWarning } from "./lateWarning.ts";
import { Receipts } from "./Receipts.tsx";
import { sendHandIn } from "./sendHandIn.ts";

type Work = HandInFile["work"];
type Phase =
  { is: "idle" | "sending" | "empty" } | { is: "late"; warning: string } | { is: "failed"; error: CallError };

interface Props {
  view: LabView;
  assignment: StudentAssignment;
  name: string;
}

/** The code of a hand-in, which is fetched once. */
async function workOf(assignment: string, handIn: string, known: Map<string, Work>): Promise<Work> {
  const work =
    known.get(handIn) ??
    (await call("GET my/assignments/:assignment/hand-ins/:handIn", { assignment, handIn })).work;
  known.set(handIn, work);
  return work;
}

/** The work of the latest hand-in, once it is known. */
function useHandedIn({ id: assignment, receipts }: StudentAssignment): [Work | undefined, Map<string, Work>] {
  const known = useRef(new Map<string, Work>()).current;
  const handIn = receipts.find(isStanding)?.id ?? "";
  useLoaded(
    async () => {
      if (handIn) await workOf(assignment, handIn, known);
    },
    // A failed fetch is tried again whenever the receipts are refreshed.
    receipts,
  );
  return [known.get(handIn), known];
}

export function HandInPanel({ view, assignment, name }: Props): JSX.Element {
  const [phase, setPhase] = useState<Phase>({ is: "idle" });
  const [handedIn, known] = useHandedIn(assignment);
  const work = currentWork(view);
  const hasChanged = handedIn && view.tasks.some(({ id }) => handedIn[id]?.source !== work[id]?.source);
  const isCurrent = handedIn !== undefined && !hasChanged;

  async function handIn(isWarned: boolean): Promise<void> {
    if (phase.is === "sending" || isCurrent) return;
    if (Object.keys(work).length === 0) return setPhase({ is: "empty" });
    setPhase({ is: "sending" });
    try {
      // Another computer may have handed in, or the deadline moved, since this page last asked.
      const fresh = await call("GET my/assignments/:assignment", { assignment: assignment.id }).catch(
        (error) => {
          // A first hand-in replaces nothing, so it needs no warning and goes ahead even if this request fails.
          if (assignment.receipts.length > 0) throw error;
          return assignment;
        },
      );
      updateAssignment(fresh);
      const warning = isWarned
        ? undefined
        : await lateWarning(fresh, work, (id) => workOf(fresh.id, id, known));
      if (warning) return setPhase({ is: "late", warning });
      const receipt = await sendHandIn(assignment.id, work);
      known.set(receipt.id, work);
      const isNew = !fresh.receipts.some(({ id }) => id === receipt.id);
      const earlier = fresh.receipts.map((one) => ({ ...one, counts: one.counts && !receipt.counts }));
      if (isNew) updateAssignment({ ...fresh, receipts: [receipt, ...earlier] });
      setPhase({ is: "idle" });
    } catch (error) {
      setPhase({ is: "failed", error: error as CallError });
      if ((error as CallError).status === 401) syncState.value = "ended";
    }
  }

  const hasFailed = phase.is === "failed" && !isCurrent;
  const isLate = phase.is === "late" && !isCurrent;
  return (
    <HandInCard
      view={view}
      lead="One click sends your work to your instructor. You can hand in again: the latest counts."
    >
      <div class="lab-row">
        <button
          type="button"
          class="button primary large"
          aria-disabled={phase.is === "sending" || isCurrent}
          onClick={() => handIn(false)}
        >
          {phase.is === "sending" ? "Sending…" : "Hand in"}
        </button>
      </div>
      <div aria-live="polite">
        {phase.is === "empty" && Object.keys(work).length === 0 && (
          <p class="lab-notice">There is nothing to hand in yet. Start a task first.</p>
        )}
        {isLate && <p class="lab-notice">{phase.warning}</p>}
        {hasFailed && (
          <p class="lab-notice">
            <strong>No receipt came, so this work is not handed in yet.</strong> {phase.error.message} Your
            work is safe here. {phase.error.status === 401 && <a href={href("/classroom/")}>Sign in again</a>}
          </p>
        )}
        {isLate && (
          <div class="lab-row">
            <Button onClick={() => setPhase({ is: "idle" })}>Keep my earlier hand-in</Button>
            <Button onClick={() => handIn(true)}>Hand in late</Button>
          </div>
        )}
        {hasChanged && phase.is === "idle" && (
          <p class="lab-notice">
            <strong>Your work has changed since you handed in.</strong> Hand in again if you want the changes
            marked.
          </p>
        )}
        <Receipts assignment={assignment} isOutdated={hasChanged || hasFailed} />
      </div>
      <details class="class-more" open={hasFailed || undefined}>
        <summary>If it will not send</summary>
        <p>Download your work as a file, and give that to your instructor.</p>
        <DownloadHandIn view={view} knownName={name} />
      </details>
    </HandInCard>
  );
}
