import { defined } from "../../../core/base/defined.ts";
import { ACCOUNT_HEADER } from "../../../core/protocol/accountHeader.ts";
import type { ParamsOf, RouteName, Routes } from "../../../core/protocol/routes.ts";
import type { Refusal } from "../../../core/protocol/shapes.ts";
import { href } from "../../ui/href.ts";

const PATIENCE_MS = 30_000;
/** Passwords are hashed slowly and in turn, and a whole class may send theirs at once. */
const PASSWORD_PATIENCE_MS = 300_000;
/** The status when no reply came from a classroom server. */
export const UNREACHED = 0;

/** A failed call, with a message that can be shown to the user. */
export class CallError extends Error {
  readonly status: number;
  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** No reply came at all, which is the only failure that the network may have caused. */
export class NoAnswer extends CallError {
  constructor() {
    super("The classroom server did not answer. Check your connection, and try again.", UNREACHED);
  }
}

let student: string | undefined;

/** From here on, the page's requests to `my/` are for this student alone, whoever signs in from another tab. */
export function actFor(account: string): void {
  student = account;
}

type BodyOf<Name extends RouteName> = Routes[Name]["body"] extends undefined ? [] : [Routes[Name]["body"]];

export function apiAddress<Name extends RouteName>(name: Name, params: ParamsOf<Name>): string {
  const values: Record<string, string | undefined> = params;
  const path = name
    .replace(/^\w+ /, "")
    .replace(/:(\w+)/g, (_, key) => encodeURIComponent(defined(values[key], `the ${key} in ${name}`)));
  return href(`/api/${path}`);
}

/** Calls the classroom server. It rejects only with a `CallError`. */
export async function call<Name extends RouteName>(
  name: Name,
  params: ParamsOf<Name>,
  ...[body]: BodyOf<Name>
): Promise<Routes[Name]["reply"]> {
  let response: Response | undefined;
  let reply: unknown;
  try {
    response = await fetch(apiAddress(name, params), {
      method: name.split(" ")[0],
      signal: AbortSignal.timeout(body && "password" in body ? PASSWORD_PATIENCE_MS : PATIENCE_MS),
      headers: {
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...(student !== undefined && name.includes(" my/") && { [ACCOUNT_HEADER]: student }),
      },
      body: JSON.stringify(body),
    });
    reply = await (response.ok && name.endsWith("/export") ? response.blob() : response.json());
  } catch (error) {
    const isGarbled = response && (!response.ok || error instanceof SyntaxError);
    if (!isGarbled) throw new NoAnswer();
    // A proxy answers with a page of its own when the server behind it is down.
    throw new CallError(
      "The classroom server is not working just now. That is not your fault. Try again soon.",
      UNREACHED,
    );
  }
  if (!response.ok) throw new CallError((reply as Refusal).error, response.status);
  return reply as Routes[Name]["reply"];
}
