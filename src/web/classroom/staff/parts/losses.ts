import { counted, listed } from "../../../../core/base/words.ts";
import type { Holdings } from "../../../../core/protocol/shapes.ts";
import { confirmed } from "../../../ui/confirmed.tsx";

function lossIn({ students, savedWork, handIns, manualMarks, comments, extensions }: Holdings): string {
  const parts = [
    students > 0 && counted(students, "student account"),
    savedWork > 0 &&
      (students === 1 ? "their saved work" : `the saved work of ${counted(savedWork, "student")}`),
    handIns > 0 && counted(handIns, "hand-in"),
    manualMarks > 0 && counted(manualMarks, "manual mark"),
    comments > 0 && counted(comments, "comment"),
    extensions > 0 && counted(extensions, "extension"),
  ].filter((part) => part !== false);
  return parts.length > 0
    ? `This deletes ${listed(parts)}, and cannot be undone.`
    : "There are no hand-ins, marks or comments to lose.";
}

/** Asks before a deletion, naming what the server would lose. If that changes while they think, it asks again. */
export async function confirmedLoss(
  question: string,
  action: string,
  count: () => Promise<Holdings>,
): Promise<boolean> {
  let agreed: string | undefined;
  while (true) {
    const loss = lossIn(await count());
    if (loss === agreed) return true;
    const lead = agreed ? "Something changed while you were deciding. " : "";
    if (!(await confirmed(`${lead}${question} ${loss}`, action))) return false;
    agreed = loss;
  }
}
