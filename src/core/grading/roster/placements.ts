/** What an import would do with each row of a roster. The page shows it, and the server does it. */
import { missingIds } from "./missingIds.ts";
import { foldedName, type Named } from "./names.ts";

export type Placement<Member> =
  /** If someone has the row's name already, `name` has a number after it. */
  | { is: "new"; name: string }
  /** It is this member, or this earlier row: by its id or, if it has none, by its name. */
  | { is: "known"; as: Named }
  /** It is this member, who gets its id. */
  | { is: "identified"; as: Member };

export function placeRows<Member extends Named, Row extends Named>(
  members: readonly Member[],
  rows: readonly Row[],
): (Placement<Member> & { row: Row })[] {
  const lacking = missingIds(members, rows);
  const byName = new Map<string, Named>(members.map((member) => [foldedName(member.name), member]));
  const byId = new Map<Named["lmsId"], Named>(members.map((member) => [member.lmsId, member]));
  const lastNumber = new Map<string, number>();

  function unused(name: string): string {
    const key = foldedName(name);
    let numbered = name;
    while (byName.has(foldedName(numbered))) {
      lastNumber.set(key, (lastNumber.get(key) ?? 1) + 1);
      numbered = `${name} ${lastNumber.get(key)}`;
    }
    return numbered;
  }

  return rows.map((row) => {
    const known = row.lmsId ? byId.get(row.lmsId) : byName.get(foldedName(row.name));
    if (known) return { row, is: "known", as: known };
    const member = row.lmsId && lacking.get(row.lmsId);
    byId.set(row.lmsId, member || row);
    if (member) return { row, is: "identified", as: member };
    const name = unused(row.name);
    byName.set(foldedName(name), row);
    return { row, is: "new", name };
  });
}
