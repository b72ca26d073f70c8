import type { ParamsOf, RouteName, Routes } from "../../src/core/protocol/routes.ts";

type BodyOf<Name extends RouteName> = Routes[Name]["body"] extends undefined ? [] : [Routes[Name]["body"]];

export class ApiError extends Error {
  status: number;
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** One browser's worth of cookies. `at` gives the server's address, which may change at a restart. */
export function clientOf(at: () => string, cookies = new Map<string, string>()) {
  /** Gives the raw response, whatever its status. */
  async function send(
    name: string,
    params: object = {},
    body?: unknown,
    headers: Record<string, string> = {},
  ) {
    const [method, pattern = ""] = name.split(" ");
    const values = new Map(Object.entries(params));
    const path = pattern.replace(/:(\w+)/g, (_, key) => encodeURIComponent(values.get(key)));
    const response = await fetch(`${at()}api/${path}`, {
      method,
      headers: {
        Cookie: [...cookies].map((pair) => pair.join("=")).join("; "),
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...headers,
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    for (const header of response.headers.getSetCookie()) {
      const [, key = "", value] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
      if (value) cookies.set(key, value);
      else cookies.delete(key);
    }
    return response;
  }

  /** As the pages' own `call`. A refusal rejects with an `ApiError`. */
  async function call<Name extends RouteName>(
    name: Name,
    params: ParamsOf<Name>,
    ...[body]: BodyOf<Name>
  ): Promise<Routes[Name]["reply"]> {
    const response = await send(name, params, body);
    if (!response.ok) throw new ApiError(response.status, (await response.json()).error);
    return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.blob();
  }

  /** The same person, at another server on the same database. */
  const on = (server: { url: string }) => clientOf(() => server.url, cookies);

  return { call, send, cookies, on };
}

export type Client = ReturnType<typeof clientOf>;
