const CLUTTER = /^(\..*|__MACOSX|node_modules|thumbs\.db|desktop\.ini|~\$.*)$/i;
const EXTENSIONS = /(\.(?=\d*[a-z])[a-z\d]{1,8}(-\d+| ?\(\d+\))?)+$/i;

const LONGEST_PART = 300;

/** Stands for the files of a folder that has none, so that its student still gets a row. */
export const EMPTY_FOLDER = "(empty folder)";

/** A relative path with `/` between folders and composed accents. It never holds `..` or a control character. */
export function cleanPath(path: string): string {
  return path
    .normalize("NFC")
    .replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "")
    .split(/[\\/]/)
    .filter((part) => !/^(\.{0,2}|[a-z]:)$/i.test(part))
    .map((part) =>
      part.length > LONGEST_PART ? `${part.slice(0, LONGEST_PART - 50)}…${part.slice(-40)}` : part,
    )
    .join("/");
}

/** Whether a path is something that an operating system, an editor or a package manager left behind. */
export function isClutter(path: string): boolean {
  return path.split("/").some((part) => CLUTTER.test(part));
}

export function isCodeFile(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folder that a path is in, with its last `/`. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** A file's name without any of its extensions. */
export function stemOf(path: string): string {
  return baseName(path).replace(EXTENSIONS, "");
}

/** A file's name without its last extension: `ada.lovelace` for `ada.lovelace.ts`. */
export function bareName(path: string): string {
  return baseName(path).replace(/(\.(ts|js|json))?\.[a-z\d]+$/i, "");
}

/** Only the letters and digits, in lower case and without accents, for comparing names. */
export function fold(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
