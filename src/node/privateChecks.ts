import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { nearestId } from "../packs/nearestId.ts";
import type { SolvedPack } from "../packs/pack.ts";
import { AuthorError } from "../packs/task.ts";
import { bundleChecks, shownPath } from "./bundleChecks.ts";
import { loadTools } from "./tools.ts";

/** Wider than what is read, so that tests saved under a wrong ending are never passed over in silence. */
const LOOKS_LIKE_CODE = /\.([cm]?[jt]sx?|ts\.txt)$/i;
const IGNORED = /(^|\/)(\.|node_modules\/)|\.d\.ts$/;

const idOf = (path: string): string => path.replace(LOOKS_LIKE_CODE, "").replace(/\/checks$/, "");

/** The same packs, each with the tests that `root` has for it as `<id>.ts` or `<id>/checks.ts`. */
export async function withPrivateChecks(
  packs: ReadonlyMap<string, SolvedPack>,
  root: string,
): Promise<Map<string, SolvedPack>> {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new AuthorError(shownPath(root), "There is no such folder.");
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((path) => path.split(sep).join("/"))
    .filter((path) => LOOKS_LIKE_CODE.test(path) && !IGNORED.test(path))
    .sort();
  const naming = "Private tests go in <exercise id>.ts or <exercise id>/checks.ts.";
  if (paths.length === 0) throw new AuthorError(shownPath(root), `It holds no tests. ${naming}`);

  const { esbuild } = await loadTools();
  const extended = new Map(packs);
  const unused = new Set(paths);
  for (const path of paths) {
    const pack = extended.get(idOf(path));
    if (!pack || !path.endsWith(".ts")) continue;
    const { code, origin, inputs } = await bundleChecks(esbuild, root, path);
    const other = pack.origins?.privateChecks?.file;
    if (other) throw new AuthorError(origin.file, `${other} is for ${pack.id} too. Keep one.`);
    extended.set(pack.id, {
      ...pack,
      privateChecks: code,
      origins: { ...pack.origins, privateChecks: origin },
    });
    for (const input of inputs) unused.delete(input);
  }
  const [stray] = unused;
  if (stray === undefined) return extended;
  throw new AuthorError(
    shownPath(join(root, stray)),
    `It matches no exercise, and no tests import it. Did you mean ${nearestId(idOf(stray), [...packs.keys()])}.ts? ${naming}`,
  );
}
