/** One cache for each site. A file is kept under its path and hash, so releases share what did not change. */
import { filesOf, type Release, type ReleaseFile } from "../../../core/protocol/release.ts";
import { addressOf, ROOT, worker } from "./scope.ts";

const open = (): Promise<Cache> => caches.open(`stepwise:v1:${ROOT}`);
const keyOf = ({ path, hash }: ReleaseFile): string => new URL(`${addressOf(path)}?${hash}`).href;

// Notes lie beside the files: each release's list, the release of each tab, the last one saved whole, and
// one that there was no room for.
const LISTS = `${ROOT}.notes/lists/`;
const TABS = `${ROOT}.notes/tabs/`;
const WHOLE = `${ROOT}.notes/whole`;
const GIVEN_UP = `${ROOT}.notes/no-room`;

async function read<Note>(key: string): Promise<Note | undefined> {
  return (await (await open()).match(key))?.json();
}

async function write(key: string, note: unknown): Promise<void> {
  await (await open()).put(key, new Response(JSON.stringify(note)));
}

async function remove(keys: string[]): Promise<void> {
  const cache = await open();
  await Promise.all(keys.map((key) => cache.delete(key)));
}

async function allKeys(): Promise<string[]> {
  return (await (await open()).keys()).map(({ url }) => url);
}

export async function releaseCalled(id: string | undefined): Promise<Release | undefined> {
  return id === undefined ? undefined : read(LISTS + id);
}

async function point(key: string, release: Release): Promise<void> {
  await write(key, release.id);
  if (!(await (await open()).match(LISTS + release.id))) await write(LISTS + release.id, release);
}

export const wholeRelease = async (): Promise<Release | undefined> => releaseCalled(await read(WHOLE));
export const markWhole = (release: Release): Promise<void> => point(WHOLE, release);
export const releaseOfTab = async (id: string): Promise<Release | undefined> =>
  releaseCalled(await read(TABS + id));
export const pinTab = (id: string, release: Release): Promise<void> => point(TABS + id, release);

export async function savedFile(file: ReleaseFile): Promise<Response | undefined> {
  return (await open()).match(keyOf(file));
}

export async function saveFile(file: ReleaseFile, response: Response): Promise<void> {
  await (await open()).put(keyOf(file), response);
}

export async function unsavedFiles(release: Release): Promise<ReleaseFile[]> {
  const keys = new Set(await allKeys());
  return filesOf(release).filter((file) => !keys.has(keyOf(file)));
}

/** Saved work needs the same storage. So half a release is removed, and is not tried again unasked. */
export async function giveUp(release: Release): Promise<void> {
  const whole = await wholeRelease();
  const needed = new Set(whole ? filesOf(whole).map(keyOf) : []);
  const unwanted = filesOf(release)
    .map(keyOf)
    .filter((key) => !needed.has(key));
  await remove(unwanted);
  await write(GIVEN_UP, release.id);
}

export const hasGivenUp = async (release: Release): Promise<boolean> => (await read(GIVEN_UP)) === release.id;

/** Deletes all that is needed neither by the whole release nor by an open tab. */
export async function sweep(): Promise<void> {
  const keys = await allKeys();
  const needed = new Set<string>();
  const ids = new Set<string | undefined>();
  for (const key of keys) {
    const isInUse = key.startsWith(TABS) ? await worker.clients.get(key.slice(TABS.length)) : key === WHOLE;
    if (!isInUse) continue;
    needed.add(key);
    ids.add(await read(key));
  }
  for (const release of await Promise.all([...ids].map(releaseCalled))) {
    if (!release) continue;
    needed.add(LISTS + release.id);
    for (const file of filesOf(release)) needed.add(keyOf(file));
  }
  await remove(keys.filter((key) => !needed.has(key)));
}
