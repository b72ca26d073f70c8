import type { Store } from "./store.ts";

export interface Storage {
  folder: string;
  /** PostgreSQL, in place of the folder. */
  databaseUrl?: string;
}

/** Only one process may `claim` a SQLite file. Others may `visit` it meanwhile. */
export async function openStore({ folder, databaseUrl }: Storage, as: "claim" | "visit"): Promise<Store> {
  if (databaseUrl) return (await import("./postgres.ts")).openPostgres(databaseUrl);
  const { claimFolder, visitFolder } = await import("./folder.ts");
  return as === "claim" ? claimFolder(folder) : visitFolder(folder);
}
