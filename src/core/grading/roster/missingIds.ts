import { groupBy } from "../../base/collections.ts";
import { type Named, personKey } from "./names.ts";

/** The members who lack an LMS id, keyed by the roster's id for them. Marks go by id, so an unsure match is left out. */
export function missingIds<Member extends Named>(
  members: readonly Member[],
  rows: readonly Named[],
): Map<string, Member> {
  const taken = new Set(members.map(({ lmsId }) => lmsId));
  const rowsByName = groupBy(rows, personKey);
  const rowsById = groupBy(rows, ({ lmsId }) => lmsId ?? "");
  const found = new Map<string, Member>();
  for (const [key, [member, namesake]] of groupBy(members, personKey)) {
    const [id, ...otherIds] = new Set(rowsByName.get(key)?.map(({ lmsId }) => lmsId));
    if (member.lmsId || namesake || !id || otherIds.length > 0 || taken.has(id)) continue;
    if (rowsById.get(id)?.every((row) => personKey(row) === key)) found.set(id, member);
  }
  return found;
}
