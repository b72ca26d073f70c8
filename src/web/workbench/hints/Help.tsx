import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSolved } from "../../../core/exercises/pack.ts";
import { fetchPack } from "../../engine/packs.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import "./hints.css";

interface Props {
  exercise: string;
  place: string;
  isReady: boolean;
  /** What the exercise has to offer, when that is less than hints and a solution. */
  offers?: "hints" | "nothing";
  /** The learner's latest code that passed. */
  passed?: string;
  /** The check on show is a pass. */
  hasJustPassed: boolean;
}

type Shown = "hints" | "reference";

function Panel({ shown, exercise, place, passed = "" }: Props & { shown: Shown }): JSX.Element | null {
  const { value, failure, retry } = useLoaded(
    () => Promise.all([import("./Ladder.tsx"), import("./Comparison.tsx"), fetchPack(exercise)]),
    exercise,
  );
  if (failure) return <Retry message={failure} onRetry={retry} />;
  if (!value) return <p class="hints-part wb-small">Loading…</p>;
  const [{ Ladder }, { Comparison: Reference }, pack] = value;
  if (shown === "hints") return <Ladder pack={pack} place={place} />;
  return isSolved(pack) ? <Reference theirs={passed} pack={pack} /> : null;
}

/** The way to the hints and, after a pass, to the reference. It is given no means to change the learner's code. */
export function Help(props: Props): JSX.Element | null {
  const { isReady, offers } = props;
  const passed = offers ? undefined : props.passed;
  const hasJustPassed = !offers && props.hasJustPassed;
  const [shown, setShown] = useState<Shown>();
  useEffect(() => {
    if (hasJustPassed) setShown("reference");
  }, [hasJustPassed]);
  if (offers === "nothing") return null;

  const toggle = (panel: Shown, name: string): JSX.Element => (
    <button
      type="button"
      class="button quiet hints-toggle"
      disabled={!isReady}
      aria-expanded={shown === panel}
      onClick={() => setShown(shown === panel ? undefined : panel)}
    >
      {name}
    </button>
  );
  return (
    <div class="hints">
      <div class="hints-bar">
        {toggle("hints", "Hints")}
        {passed !== undefined && toggle("reference", "Compare solutions")}
      </div>
      {shown && (shown === "hints" || passed !== undefined) && <Panel shown={shown} {...props} />}
    </div>
  );
}
