import type { JSX } from "preact";
import { fullTimeText } from "../ui/timeText.ts";
import { useHydrated } from "../ui/useHydrated.ts";

/** The deadline on the reader's own clock, and on the lab's where the two differ. */
export function Deadline({ at, zone }: { at: number; zone: string }): JSX.Element {
  const isReady = useHydrated();
  const inZone = fullTimeText(at, zone);
  const local = isReady ? fullTimeText(at) : inZone;
  const zoneName = zone.replaceAll("_", " ");
  return (
    <p class="lab-due">
      <strong>
        Due <time dateTime={new Date(at).toISOString()}>{local}</time>
      </strong>
      , {isReady ? "your time" : `in ${zoneName}`}.{" "}
      {local !== inZone && <span class="lab-small">That is {`${inZone} in ${zoneName}`}. </span>}
      {isReady && at < Date.now() && <span class="lab-overdue">This time has passed.</span>}
    </p>
  );
}
