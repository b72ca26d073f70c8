export interface Named {
  name: string;
  lmsId?: string | null;
}

/** Names that differ only in case, spacing, the kind of apostrophe or invisible characters are one name. */
export function foldedName(name: string): string {
  return name
    .normalize("NFKC")
    .replaceAll("İ", "I")
    .toLowerCase()
    .toUpperCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");
}

const LAST_THEN_FIRST = /^([^,]+),(?! ?(?:Jr|Sr|II|III|IV)\.?$) ?([^,]+?)( \([^()]+\))?$/;

/** Students type their names to sign in, and nobody types "Okafor, Nia". */
export function firstNameFirst(name: string): string {
  return name.replace(LAST_THEN_FIRST, "$2 $1$3");
}

/** The same for each way of writing one name. */
export function personKey({ name }: Named): string {
  return foldedName(firstNameFirst(name));
}
