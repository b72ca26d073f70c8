import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../../../core/base/words.ts";
import type { Routes } from "../../../../core/protocol/routes.ts";

type Identified = Routes["POST classes/:class/roster"]["reply"]["identified"];

export const filledIds = signal<{ classId: string; identified: Identified } | undefined>(undefined);

function forget(): void {
  filledIds.value = undefined;
}

/** Says, until the instructor moves on, whose ids the roster has just filled in. */
export function FilledIds({ classId }: { classId: string }): JSX.Element | null {
  useEffect(() => forget, []);
  const identified = filledIds.value?.classId === classId ? filledIds.value.identified : [];
  if (identified.length === 0) return null;
  return (
    <p class="lab-notice" role="status">
      The roster gave an id to {counted(identified.length, "student")} who had already joined:{" "}
      {identified.map(({ name, lmsId }, index) => [
        index > 0 && "; ",
        <bdi key={lmsId}>{name}</bdi>,
        ` (${lmsId})`,
      ])}
      .
    </p>
  );
}
