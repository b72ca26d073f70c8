import { counted } from "../../core/base/words.ts";
import { exerciseOf } from "../../core/work/checkRecords.ts";
import type { Records } from "../../core/work/record.ts";
import { isKeyOf, ROWS } from "../../core/work/table.ts";
import { fullTimeText } from "../ui/timeText.ts";
import { holdsWork } from "./workFile.ts";

/** Words that follow "It has", from which a student can tell whether some work is theirs. */
export function describeWork(records: Records): string {
  const entries = Object.entries(records);
  const drafts = entries
    .flatMap(([key, value]) => (ROWS.draft.schema(value) ? { key, at: value.at } : []))
    .sort((a, b) => b.at - a.at);
  const [latest] = drafts;
  if (!latest) return holdsWork(records) ? "no code, but other saved work" : "no code or answers";
  const [, name] =
    entries.find(
      ([key, value]) => isKeyOf(ROWS.studentName, key) && ROWS.studentName.schema(value) && value.trim(),
    ) ?? [];
  const named = name ? `, and the name ${name}` : "";
  return `${counted(drafts.length, "piece")} of code${named}. The latest, ${exerciseOf(latest.key)}, was changed on ${fullTimeText(latest.at)}`;
}
