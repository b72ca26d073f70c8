import { NOTHING_OWN } from "../labs/ownList.ts";

export function GET(): Response {
  return Response.json(NOTHING_OWN);
}
