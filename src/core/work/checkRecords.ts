import { isList } from "../base/guards.ts";
import { oneLine, shortened } from "../base/words.ts";
import { LAB_FORM_ROW } from "./labFormRow.ts";
import { WORK_KEY, WORK_LIMITS } from "./ledger.ts";
import { PLAN_ROW } from "./planRow.ts";
import { isPresent, type Records } from "./record.ts";
import { isKeyOf, ROWS, type Row, rowOf } from "./table.ts";
import { versionsIn } from "./versions.ts";

const FULL_ROWS: Row[] = [PLAN_ROW, LAB_FORM_ROW];
const LONGEST_NAME = 80;

const NOUNS = new Map<Row | undefined, string>([
  [ROWS.draft, "the code"],
  [ROWS.history, "the history"],
  [ROWS.pass, "the pass"],
  [ROWS.hints, "the hints"],
  [ROWS.check, "the last check"],
]);

/** Where a record of an exercise belongs, such as `guess/hint`, or `guess/hint in the lab week-2`. */
export function exerciseOf(key: string): string {
  const [, place = "", ...id] = key.split(":");
  return id.join(":") + (place.startsWith("lab-") ? ` in the lab ${place.slice("lab-".length)}` : "");
}

function nameOf(key: string): string {
  const noun = NOUNS.get(rowOf(key));
  return shortened(oneLine(noun ? `${noun} of ${exerciseOf(key)}` : `“${key}”`), LONGEST_NAME);
}

function isSound(key: string, value: unknown): boolean {
  if (!WORK_KEY.test(key) || key.length > WORK_LIMITS.keyCharacters) return false;
  const row = FULL_ROWS.find((full) => isKeyOf(full, key)) ?? rowOf(key);
  return row?.schema(value) ?? true;
}

/** Parts a file's records into those that can be used, and the names of those that are damaged. */
export function checkRecords(all: Records): { records: Records; damaged: string[] } {
  const records: Records = {};
  const damaged: string[] = [];
  for (const [key, value] of Object.entries(all)) {
    if (!isPresent(value)) continue;
    if (!isSound(key, value)) damaged.push(nameOf(key));
    else if (isKeyOf(ROWS.history, key) && isList(value)) {
      const versions = versionsIn(value);
      records[key] = versions;
      if (versions.length < value.length) damaged.push(`part of ${nameOf(key)}`);
    } else records[key] = value;
  }
  return { records, damaged };
}
