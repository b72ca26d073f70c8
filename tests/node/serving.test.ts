import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../src/node/server.ts";
import { bodyOf } from "../../src/node/serving/bodies.ts";
import { encodingFor, hashOf, storedName } from "../../src/node/serving/compress.ts";

const TEXT = "Pico Fermi Bagels. ".repeat(500);

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "stepwise-serving-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.for([
  ["gzip, deflate, br, zstd", "br"],
  ["GZIP;q=0.5, br;q=0", "gzip"],
  ["identity", undefined],
  [undefined, undefined],
])("Accept-Encoding %s gets %s", ([header, encoding]) => {
  expect(encodingFor(header)).toBe(encoding);
});

test.for(["br", "gzip"])("a class that asks at once shares one %s run", async (encoding) => {
  const body = bodyOf(Buffer.from(TEXT), scratchFolder());
  const answers = await Promise.all(Array.from({ length: 300 }, () => body.encoded(encoding)));
  expect(new Set([...answers, await body.encoded(encoding)]).size).toBe(1);
});

test("the build's compression takes over as soon as it is there", async () => {
  const store = scratchFolder();
  const contents = Buffer.from(TEXT);
  const body = bodyOf(contents, store);
  expect(brotliDecompressSync(await body.encoded("br"))).toEqual(contents);
  const stored = join(store, storedName(hashOf(contents)));
  writeFileSync(stored, brotliCompressSync("the build's"));
  expect(await body.encoded("br")).toEqual(readFileSync(stored));
});

test("pages are revalidated, hashed files are kept, and a rebuild needs no restart", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "_astro"));
  writeFileSync(join(folder, "index.html"), TEXT);
  writeFileSync(join(folder, "_astro/engine.abc.wasm"), TEXT);
  const { url, close } = await serveSite(folder, 0);
  onTestFinished(close);

  const wasm = await fetch(`${url}_astro/engine.abc.wasm`, { headers: { "accept-encoding": "gzip" } });
  expect(Object.fromEntries(wasm.headers)).toMatchObject({
    "content-type": "application/wasm",
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  expect(await wasm.text()).toBe(TEXT);
  const missing = await fetch(`${url}_astro/gone.js`);
  expect([missing.status, missing.headers.get("cache-control")]).toEqual([404, "no-cache"]);

  const headers = { "if-none-match": (await fetch(url)).headers.get("etag") };
  expect((await fetch(url, { headers })).status).toBe(304);
  writeFileSync(join(folder, "index.html"), "new");
  expect(await (await fetch(url, { headers })).text()).toBe("new");
});

test("an address is decoded once, stays in the site, and gets its last slash", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "site"));
  writeFileSync(join(folder, "outside.txt"), TEXT);
  const added = new Map([
    ["café/index.html", TEXT],
    ["100%25.txt", TEXT],
  ]);
  const { url, close } = await serveSite(join(folder, "site"), 0, added);
  onTestFinished(close);
  // `fetch` would tidy these paths before it sent them.
  async function answerTo(path: string) {
    const [{ statusCode, headers }] = await once(get(url, { path, agent: false }), "response");
    return headers.location ?? statusCode;
  }

  expect(await answerTo("/caf%C3%A9?lab=1")).toBe("caf%C3%A9/?lab=1");
  for (const path of ["/caf%C3%A9/", "/100%2525.txt"]) expect(await answerTo(path)).toBe(200);
  for (const up of ["../", "..%2f", "%2e%2e/", "..\\", "%ff/"])
    expect(await answerTo(`/${up}outside.txt`), up).toBe(404);
});
