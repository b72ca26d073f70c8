import { NOTHING_OWN } from "../core/protocol/addedContent.ts";

export function GET(): Response {
  return Response.json(NOTHING_OWN);
}
