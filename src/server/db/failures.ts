/** What a database's errors mean to the person who must put them right. */

const DISK_TROUBLES: [code: RegExp, cause: string][] = [
  // 53100 is PostgreSQL's disk_full.
  [/^(SQLITE_FULL|53100)$/, "disk is full"],
  // This is how SQLite tells of a quota.
  [/^SQLITE_IOERR_(WRITE|SHMSIZE)$/, "disk is full or failing"],
];
const POSTGRES_NOT_ALLOWED = "42501";

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

/** Words such as "disk is full", if that is why a write failed. */
export function diskTrouble(error: unknown): string | undefined {
  return DISK_TROUBLES.find(([code]) => code.test(codeOf(error)))?.[1];
}

/** For a `catch` round tidying up that can wait until there is room. */
export function ignoreDiskTrouble(error: unknown): void {
  if (!diskTrouble(error)) throw error;
}

/** Why PostgreSQL could not be set up, with the remedy if its user lacks a right. */
export function setUpFailure(error: unknown): string {
  const cause = `${(error as Error).message || codeOf(error)}.`;
  return codeOf(error) === POSTGRES_NOT_ALLOWED
    ? `${cause} The user in DATABASE_URL must be allowed to create tables and the schema pgboss. Make it the database's owner: ALTER DATABASE name OWNER TO user.`
    : cause;
}
