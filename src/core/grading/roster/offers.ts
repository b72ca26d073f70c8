/** A roster's rows as the instructor is shown them, before anyone is added. */
import type { ClassList } from "./classList.ts";
import { firstNameFirst, type Named, personKey } from "./names.ts";
import { type Placement, placeRows } from "./placements.ts";

export interface Offer {
  /** The row's name in the list, which is unique. */
  key: string;
  /** As the student will sign in. */
  name: string;
  lmsId?: string;
  does: "add" | "give an id" | "nothing";
  /** Otherwise it is left out unless the instructor ticks it. */
  isSure: boolean;
  /** Goes beside the name. */
  note?: string;
  /** How it disagrees with someone in the class, and what to do. */
  clash?: string;
}

/** Without the id or the number that tells namesakes apart. */
const bareKey = ({ name }: Named): string => personKey({ name: name.replace(/ (\(.+\)|\d+)$/, "") });

function offerOf(row: Named, placed: Placement<Named>, namesake?: Named): Omit<Offer, "key" | "lmsId"> {
  const { name, lmsId } = row;
  if (placed.is === "identified")
    return { name, does: "give an id", isSure: true, note: `already in the class, and gets the id ${lmsId}` };
  if (placed.is === "known") {
    const other = placed.as.name;
    if (bareKey(placed.as) === bareKey(row))
      return { name, does: "nothing", isSure: true, note: "already in the class" };
    const clash = `${name} has the id ${lmsId}, which is ${other}'s in this class. If they are two people, change ${other}'s id under People, and import again.`;
    return { name, does: "nothing", isSure: true, note: `already in the class, as ${other}`, clash };
  }
  const offer = {
    name: placed.name,
    does: "add",
    isSure: !namesake,
    note: lmsId ? `id ${lmsId}` : undefined,
  } as const;
  if (!namesake) return offer;
  const theirs = namesake.lmsId ? `the id ${namesake.lmsId}` : "no id";
  return {
    ...offer,
    clash: `${namesake.name} is already in the class, with ${theirs}. If ${lmsId ? `the one with the id ${lmsId}` : "this one"} is another person, tick “${placed.name}”.`,
  };
}

export function offersFor(members: readonly Named[], list: ClassList, turnsRound: boolean): Offer[] {
  const rows = list.students.map((row) => ({
    ...row,
    key: row.name,
    name: turnsRound ? firstNameFirst(row.name) : row.name,
  }));
  const placements = placeRows(members, rows);
  // A member whom another row accounts for is certainly not this row's student.
  const matched = new Set(placements.flatMap((placed) => (placed.is === "new" ? [] : placed.as)));
  const unmatched = new Map(members.filter((one) => !matched.has(one)).map((one) => [personKey(one), one]));
  return placements.map(({ row, ...placed }) => {
    const offer = offerOf(row, placed, unmatched.get(bareKey(row)) ?? unmatched.get(personKey(row)));
    return { ...offer, key: row.key, lmsId: row.lmsId, isSure: offer.isSure && !row.isDoubtful };
  });
}
