/** Answers requests. A page is given a release when it loads, and keeps to it for as long as it is open. */

import { fileIn, type Release, type ReleaseFile } from "../../../core/protocol/release.ts";
import { download, publishedRelease } from "./host.ts";
import { addressOf, type FetchEvent } from "./scope.ts";
import { pinTab, releaseOfTab, savedFile, saveFile, wholeRelease } from "./store.ts";

/** On a network slower than this, a saved page is better than a new one. */
const PATIENCE_MS = 1500;

async function exactly(event: FetchEvent, file: ReleaseFile): Promise<Response | undefined> {
  const saved = await savedFile(file);
  if (saved) return saved;
  // These names carry a hash, so no release can answer for another, and a large file can stream.
  if (file.path.startsWith("_astro/")) return fetch(event.request);
  const response = await download(file, "auto");
  if (response) event.waitUntil(saveFile(file, response.clone()).catch(() => undefined));
  return response;
}

async function fromRelease(
  event: FetchEvent,
  path: string,
  release: Release | undefined,
): Promise<Response | undefined> {
  const file = fileIn(release, path);
  const response = file && (await exactly(event, file));
  if (response && release && event.resultingClientId) await pinTab(event.resultingClientId, release);
  return response;
}

async function withNoNetwork(event: FetchEvent, path: string): Promise<Response> {
  const { mode, url } = event.request;
  const release = await wholeRelease();
  const response = await fromRelease(event, path, release);
  if (response || mode !== "navigate") return response ?? Response.error();
  // A page's addresses are relative, so a page asked for without its last slash must be sent on.
  if (fileIn(release, `${path}/index.html`))
    return Response.redirect(addressOf(`${path}/`) + new URL(url).search);
  const notFound = await fromRelease(event, "404.html", release);
  return notFound
    ? new Response(notFound.body, { status: 404, headers: notFound.headers })
    : Response.error();
}

function fromHost(event: FetchEvent, path: string): Promise<Response> {
  return fetch(event.request).catch(() => withNoNetwork(event, path));
}

async function page(event: FetchEvent, path: string): Promise<Response> {
  const published = await publishedRelease(PATIENCE_MS);
  if (published === "unlisted") return fromHost(event, path);
  const release = published === "unreachable" ? await wholeRelease() : published;
  return (await fromRelease(event, path, release).catch(() => undefined)) ?? fromHost(event, path);
}

async function partOfPage(event: FetchEvent, path: string): Promise<Response> {
  const release = await releaseOfTab(event.clientId);
  if (!release || !fileIn(release, path)) return fromHost(event, path);
  const response = await fromRelease(event, path, release);
  if (response) return response;
  // The host's file differs from the list. A newer release's is refused, but some hosts just alter what they serve.
  const published = await publishedRelease();
  return typeof published === "object" && published.id !== release.id
    ? Response.error()
    : fetch(event.request);
}

export function answer(event: FetchEvent, path: string): Promise<Response> {
  const answering = event.request.mode === "navigate" ? page(event, path) : partOfPage(event, path);
  // With storage refused, the site works as it would with no service worker.
  return answering.catch(() => fetch(event.request));
}
