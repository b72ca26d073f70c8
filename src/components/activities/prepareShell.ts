import { z } from "zod";
import { readAttributes, type Written } from "./authoring.ts";

/** A suggestion may be meant to fail, so none is run. */
export function prepareShell(written: Written): { suggestions: string[] } {
  return { suggestions: readAttributes(written, { try: z.array(z.string().trim().min(1)).default([]) }).try };
}
