import { SITE_ROOT } from "./siteRoot.ts";

function siteRoot(): string {
  if (!import.meta.env.PROD) return "/";
  if (import.meta.env.SSR) return SITE_ROOT;
  // Every built script is in `_astro/`, just under the root.
  return new URL(import.meta.url).pathname.replace(/_astro\/[^/]*$/, "");
}

/** The address of one of the site's own paths, such as `/playground/`, wherever the site has been put. */
export function href(path: string): string {
  return siteRoot() + path.slice(1);
}
