import { groupBy } from "../../base/collections.ts";
import { firstNameFirst, foldedName } from "./names.ts";

interface Named {
  name: string;
  lmsId?: string | null;
}

const keyOf = ({ name }: Named): string => foldedName(firstNameFirst(name));

/** The members who lack an LMS id, keyed by the roster's id for them. Marks go by id, so an unsure match is left out. */
export function missingIds<Member extends Named>(
  members: readonly Member[],
  rows: readonly Named[],
): Map<string, Member> {
  const taken = new Set(members.map(({ lmsId }) => lmsId));
  const rowsByName = groupBy(rows, keyOf);
  const rowsById = groupBy(rows, ({ lmsId }) => lmsId ?? "");
  const found = new Map<string, Member>();
  for (const [key, [member, namesake]] of groupBy(members, keyOf)) {
    const [id, ...otherIds] = new Set(rowsByName.get(key)?.map(({ lmsId }) => lmsId));
    if (member.lmsId || namesake || !id || otherIds.length > 0 || taken.has(id)) continue;
    if (rowsById.get(id)?.every((row) => keyOf(row) === key)) found.set(id, member);
  }
  return found;
}
