/** The part of the saved work that is one person's, and that goes to their account. */

import { EMPTY_LEDGER, unsentIn } from "../../../core/work/ledger.ts";
import { type Records, recordsWhere, type WorkRecord } from "../../../core/work/record.ts";
import { rowOf } from "../../../core/work/table.ts";
import { readState } from "../../storage/classroomState.ts";
import { readAll } from "../../storage/store.ts";

export const isPersonal = (key: string, value: unknown): boolean =>
  /^[a-z]/.test(key) && !rowOf(key)?.isLocal && value !== undefined && value !== null;

export function personalWork(): Records {
  return recordsWhere(readAll(), isPersonal);
}

export function unsentWork(): WorkRecord[] {
  return unsentIn(personalWork(), readState("ledger") ?? EMPTY_LEDGER);
}
