import { LAB_FORM_ROW } from "./labFormRow.ts";
import { PLAN_ROW } from "./planRow.ts";
import { isKeyOf, ROWS, type Row } from "./table.ts";

const ALL_ROWS: Row[] = [...Object.values(ROWS), PLAN_ROW, LAB_FORM_ROW];

/** Undefined for a key that this version does not know. Such a record is still stored, sent and merged. */
export function rowOf(key: string): Row | undefined {
  return ALL_ROWS.find((row) => isKeyOf(row, key));
}
