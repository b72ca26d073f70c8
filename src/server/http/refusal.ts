import type { ClientErrorStatusCode } from "hono/utils/http-status";

/** Throw it from a handler to refuse a request. An `InputError` is a refusal with status 400. */
export class Refused extends Error {
  readonly status: ClientErrorStatusCode | 503;
  readonly retrySeconds?: number;
  constructor(status: Refused["status"], message: string, retrySeconds?: number) {
    super(message);
    this.status = status;
    this.retrySeconds = retrySeconds;
  }
}

/** A missing thing and another class's thing get the same refusal, so that a stranger learns nothing. */
export function notFound(thing: string): never {
  throw new Refused(404, `This ${thing} was not found. It may have been removed.`);
}
