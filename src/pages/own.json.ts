import { NOTHING_ADDED } from "../core/protocol/addedContent.ts";

export function GET(): Response {
  return Response.json(NOTHING_ADDED);
}
