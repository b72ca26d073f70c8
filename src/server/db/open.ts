import type { Store } from "./store.ts";

export interface Storage {
  folder: string;
  /** PostgreSQL, in place of the folder. */
  databaseUrl?: string;
}

/** Only one process may `own` a SQLite file. Others may `visit` it meanwhile. */
export async function openStore({ folder, databaseUrl }: Storage, as: "own" | "visit"): Promise<Store> {
  if (databaseUrl) return (await import("./postgres.ts")).openPostgres(databaseUrl);
  const { ownFolder, visitFolder } = await import("./folder.ts");
  return as === "own" ? ownFolder(folder) : visitFolder(folder);
}
