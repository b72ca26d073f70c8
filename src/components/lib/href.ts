/** The address of one of the site's own paths, such as `/playground/`, under the base path. */
export function href(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, "") + path;
}
