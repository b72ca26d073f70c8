import { resolve } from "node:path";
import type { Storage } from "../../server/db/open.ts";
import type { CatalogueOptions } from "../shared/options.ts";

export interface ClassroomOptions extends CatalogueOptions {
  port: number;
  host: string;
  data: string;
  url?: URL;
  workers?: number;
  graderOnly?: true;
}

export function storageOf({ data }: ClassroomOptions): Storage {
  return { folder: resolve(data), databaseUrl: process.env.DATABASE_URL?.trim() };
}
