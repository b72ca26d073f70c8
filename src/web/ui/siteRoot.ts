/** Stands for the site's root in a page, until `relativePage` makes the page's addresses relative. */
export const SITE_ROOT = "/__site-root__/";

/** The page with each of the site's own addresses starting at `root`. */
export function pageAtRoot(html: string, root: string): string {
  return html.replaceAll(SITE_ROOT, root).replace(/(?<=["(])\/(?=_astro\/)/g, root);
}

/** The page with each of the site's own addresses made relative to `file`, such as `guess/plan/index.html`. */
export function relativePage(html: string, file: string): string {
  return pageAtRoot(html, "../".repeat(file.split("/").length - 1) || "./");
}
