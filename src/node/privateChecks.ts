import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { InputError } from "../core/base/inputError.ts";
import { nearestId } from "../core/base/spelling.ts";
import { INLINE_ID } from "../core/exercises/inline/exercise.ts";
import type { Catalogue, PrivateTests } from "../core/exercises/inline/privateTests.ts";
import type { SolvedPack } from "../core/exercises/pack.ts";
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
): Promise<Catalogue<SolvedPack>> {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw InputError.at(shownPath(root), "There is no such folder.");
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" })
    .map((path) => path.split(sep).join("/"))
    .filter((path) => LOOKS_LIKE_CODE.test(path) && !IGNORED.test(path))
    .sort();
  const naming = "Private tests go in <exercise id>.ts or <exercise id>/checks.ts.";
  if (paths.length === 0) throw InputError.at(shownPath(root), `It holds no tests. ${naming}`);

  const { esbuild } = await loadTools();
  const extended = new Map(packs);
  const unused = new Set(paths);
  const found = new Map<string, PrivateTests>();
  for (const path of paths) {
    const id = idOf(path);
    const pack = packs.get(id);
    if (!(pack || INLINE_ID.test(id)) || !path.endsWith(".ts")) continue;
    const { code, origin, inputs, hasDefault } = await bundleChecks(esbuild, root, path);
    // Inline exercises are in no catalogue, so only a default export tells their tests from a file that they import.
    if (!pack && !hasDefault) continue;
    const other = found.get(id)?.origin.file;
    if (other) throw InputError.at(origin.file, `${other} is for ${id} too. Keep one.`);
    found.set(id, { code, origin });
    if (pack)
      extended.set(id, { ...pack, privateChecks: code, origins: { ...pack.origins, privateChecks: origin } });
    for (const input of inputs) unused.delete(input);
  }
  const [stray] = unused;
  const inlineTests = Object.fromEntries([...found].filter(([id]) => INLINE_ID.test(id)));
  if (stray === undefined) return Object.assign(extended, { inlineTests });
  if (INLINE_ID.test(idOf(stray)) && stray.endsWith(".ts"))
    throw InputError.at(
      shownPath(join(root, stray)),
      'It has no "export default defineChecks([…])", and no tests import it.',
    );
  throw InputError.at(
    shownPath(join(root, stray)),
    `It matches no exercise, and no tests import it. Did you mean ${nearestId(idOf(stray), [...packs.keys()])}.ts? ${naming}`,
  );
}
