import { hash } from "node:crypto";

/**
 * By exercise id, what tells one file from another without reading either. Lateness rests on it, so it must not be
 * forgeable. It is stored, so it can change only with a migration.
 */
export function workDigests(work: Record<string, { source: string }>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(work).map(([id, { source }]) => [id, hash("sha256", JSON.stringify(source), "base64url")]),
  );
}
