import { workUpTo } from "../../../core/grading/attempts.ts";
import type { HandIn } from "../../../core/labs/handIn.ts";
import { isStanding } from "../../../core/protocol/receipts.ts";
import type { StudentAssignment } from "../../../core/protocol/shapes.ts";

type Work = HandIn["work"];

/**
 * The warning to give if handing in `work` would make the student later than they are. Code that came before counts
 * from then. The server says how late each time is, since this computer's clock may be wrong.
 */
export async function lateWarning(
  { lab, receipts, latenessNow }: StudentAssignment,
  work: Work,
  workOf: (handIn: string) => Promise<Work>,
): Promise<string | undefined> {
  const standing = receipts.filter(isStanding);
  const [latest] = standing;
  if (!latest?.counts || !latenessNow || latenessNow === latest.lateness) return undefined;

  const attemptOf = (id: string, at: string, sent: Work) => ({
    id,
    arrival: { kind: "time", at } as const,
    work: Object.fromEntries(
      Object.entries(sent).filter(([one]) => lab.exercises.some(({ id }) => id === one)),
    ),
  });
  const earlier = await Promise.all(
    standing.toReversed().map(async ({ id, receivedAt }) => attemptOf(id, receivedAt, await workOf(id))),
  );
  const added = attemptOf("", "", work);
  const { at } = workUpTo([...earlier, added], added).arrival;
  const first = standing.find(({ receivedAt }) => receivedAt === at);
  if (first && (at <= (latest.firstReceivedAt ?? latest.receivedAt) || first.lateness === latest.lateness))
    return undefined;
  return `Your last hand-in was ${latest.lateness.toLowerCase()}. A new one would be ${first?.lateness ?? latenessNow}, and would be marked in its place. That may cost you marks.`;
}
