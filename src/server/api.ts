import { Hono } from "hono";
import { routePath } from "hono/route";
import { InputError } from "../core/base/inputError.ts";
import type { Refusal } from "../core/protocol/shapes.ts";
import { signedIn } from "./accounts/sessions.ts";
import { diskTrouble } from "./db/failures.ts";
import { admit } from "./http/access.ts";
import { readBody } from "./http/body.ts";
import { perMinute } from "./http/limits.ts";
import { requireSameOrigin } from "./http/origins.ts";
import { Refused } from "./http/refusal.ts";
import type { Route, Services } from "./http/route.ts";

const REQUESTS_A_MINUTE = 3000;

/** Answers everything under `/api/`. A body is read only once its sender is admitted. */
export function createApi(services: Services, routes: readonly Route[]): Hono {
  const api = new Hono();
  const countRequest = perMinute(REQUESTS_A_MINUTE);

  api.use("/api/*", async (http, next) => {
    http.header("Cache-Control", "no-store");
    http.header("X-Content-Type-Options", "nosniff");
    requireSameOrigin(http.req, services.publicUrl);
    await next();
  });

  for (const route of routes) {
    const [method, path] = route.name.split(" ") as [string, string];
    const countCall = route.perMinute === undefined ? undefined : perMinute(route.perMinute);
    api.on(method, `/api/${path}`, async (http) => {
      const params = http.req.param();
      const account = await signedIn(services, http);
      // Signing out must always work.
      if (account && route.access !== "anyone") await countRequest(account.id);
      const found = await admit(services.db, route.access, account, params);
      if (account) await countCall?.(account.id);
      const body = route.body && (await readBody(http, route.body, route.mostBytes));
      const reply = await route.handle({ ...services, ...found, account, params, body, http });
      return reply instanceof Response ? http.newResponse(reply.body, reply) : http.json(reply ?? {});
    });
  }

  api.all("/api/*", (http) => http.json<Refusal>({ error: "The classroom server has no such route." }, 404));
  api.onError((error, http) => {
    if (error instanceof InputError) return http.json<Refusal>({ error: error.message }, 400);
    if (error instanceof Refused) {
      if (error.retrySeconds) http.header("Retry-After", String(error.retrySeconds));
      return http.json<Refusal>({ error: error.message }, error.status);
    }
    const trouble = diskTrouble(error);
    if (trouble) {
      console.error(
        `${services.store.location}: The ${trouble}, so ${http.req.method} ${routePath(http)} was refused.`,
      );
      const message = `The classroom server's ${trouble}, so it could not store this. Tell your instructor, or whoever runs the server.`;
      return http.json<Refusal>({ error: message }, 507);
    }
    // Only the stack is logged, since a database's error also carries the row's private data.
    console.error(`${http.req.method} ${routePath(http)} failed: ${error.stack}`);
    return http.json<Refusal>({ error: "The classroom server went wrong. Try again in a moment." }, 500);
  });
  return api;
}
