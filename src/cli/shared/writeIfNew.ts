import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { cannotWrite } from "./exit.ts";

/** False when the file is already there. */
export async function writeIfNew(path: string, contents: string | Uint8Array): Promise<boolean> {
  await mkdir(dirname(path), { recursive: true }).catch(cannotWrite(dirname(path)));
  return writeFile(path, contents, { flag: "wx" }).then(
    () => true,
    (error: NodeJS.ErrnoException) => (error.code === "EEXIST" ? false : cannotWrite(path)(error)),
  );
}
