import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ZodType } from "zod";
import { defined } from "../../core/base/defined.ts";
import { Refused } from "./refusal.ts";

const MOST_BYTES = 16_000;
const DEEPEST = 64;

function nestsTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= DEEPEST || Object.values(value).some((inner) => nestsTooDeep(inner, depth + 1));
}

/** A body that says it is too large is refused before any of it is read. */
export async function readBody(http: Context, schema: ZodType, maxSize = MOST_BYTES): Promise<unknown> {
  if (!/^application\/json\b/i.test(http.req.header("Content-Type") ?? ""))
    throw new Refused(415, "The request must be sent as application/json.");
  function tooLarge(): never {
    throw new Refused(413, `This is too large to send. The limit is ${Math.round(maxSize / 1000)} kB.`);
  }
  // An unread body is drained, and its connection is used again. A half-read one would block the next request.
  if (Number(http.req.header("Content-Length")) > maxSize) tooLarge();
  function onError(): never {
    http.header("Connection", "close");
    tooLarge();
  }
  let data: unknown;
  try {
    await bodyLimit({ maxSize, onError })(http, async () => {
      data = await http.req.json();
    });
  } catch (error) {
    throw error instanceof Refused ? error : new Refused(400, "The request is not JSON, or was cut short.");
  }
  if (nestsTooDeep(data)) throw new Refused(400, `The request is nested more than ${DEEPEST} deep.`);

  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = defined(parsed.error.issues[0], "a reason for the refusal");
  // Our own messages are whole sentences for the user. Zod's need the name of their field.
  const field = path.map(String).join(".").slice(0, 100) || "The request";
  throw new Refused(400, message.endsWith(".") ? message : `${field}: ${message.slice(0, 200)}.`);
}
