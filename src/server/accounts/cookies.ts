import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { Services } from "../http/route.ts";

export interface Cookie {
  value: string | undefined;
  /** Without `seconds`, it lasts until the browser is closed. */
  set(value: string, seconds?: number): void;
}

export function cookie({ publicUrl }: Services, http: Context, name: string): Cookie {
  const secure = publicUrl?.protocol === "https:";
  const path = publicUrl?.pathname ?? "/";
  // A browser lets no neighbouring host, and no page on plain http, set a cookie with such a name.
  const prefix = secure ? (path === "/" ? "__Host-" : "__Secure-") : "";
  const fullName = `${prefix}stepwise-${name}`;
  return {
    value: getCookie(http, fullName),
    set: (value, maxAge) =>
      setCookie(http, fullName, value, { path, secure, httpOnly: true, sameSite: "Strict", maxAge }),
  };
}
