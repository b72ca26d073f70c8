import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  beforeEachNewTable,
  clientOf,
  freshData,
  PASSWORD,
  POSTGRES,
  refusal,
  startServer,
  useClassroom,
} from "../support/classroom.ts";

const classroom = useClassroom();
const JSON_BODY = { "Content-Type": "application/json" };

/** As `fetch` will not: with any Host, or with a body that is begun and never ended. */
async function raw(url, headers = {}, { method = "GET", body = undefined, ends = true } = {}) {
  const sent = request(url, { method, headers, agent: false }).on("error", () => {});
  if (ends) sent.end(body);
  else sent.write(body);
  const [response] = await once(sent, "response");
  const reply = { status: response.statusCode, headers: response.headers, text: await text(response) };
  sent.destroy();
  return reply;
}
const post = (path, body, headers = JSON_BODY, ends = true) =>
  raw(`${classroom.url}api/${path}`, headers, { method: "POST", body, ends });

test("the API's replies are never cached", async () => {
  for (const [path, status] of [
    ["me", 200],
    ["classes/x", 401],
    ["nothing", 404],
  ]) {
    const reply = await raw(`${classroom.url}api/${path}`);
    expect(reply).toMatchObject({
      status,
      headers: { "cache-control": "no-store", "x-content-type-options": "nosniff" },
    });
    expect(reply.headers["content-type"]).toMatch("application/json");
  }
});

test("it answers only to its own names", async () => {
  const { port } = new URL(classroom.url);
  for (const path of ["", "api/me"]) {
    for (const Host of [`localhost:${port}`, `[::1]:${port}`, "127.0.0.1"])
      expect((await raw(classroom.url + path, { Host })).status).toBe(200);
    for (const Host of [`other.example:${port}`, "127.0.0.1.other.example", "localhost@other.example"])
      expect((await raw(classroom.url + path, { Host })).status).toBe(421);
  }
});

test("a write from any other origin is refused, even with the cookie", async () => {
  const instructor = await classroom.person(null, "Origin", 1);
  const create = async (headers) =>
    (await instructor.send("POST classes", {}, { name: "A" }, headers)).status;
  for (const Origin of ["https://other.example", "null", "http://127.0.0.1:1"])
    expect(await create({ Origin })).toBe(403);
  expect(await create({ "Sec-Fetch-Site": "same-site" })).toBe(403);
  expect(await create({ "Content-Type": "text/plain" })).toBe(415);
  expect((await instructor.call("GET me", {})).account.classes).toEqual([]);
  expect(await create({ Origin: new URL(classroom.url).origin })).toBe(200);
});

test("a body that is too large is refused before it has all been sent", async () => {
  const declared = await post("join", "{", { ...JSON_BODY, "Content-Length": 1e9 }, false);
  const chunked = await post("join", " ".repeat(20_000), JSON_BODY, false);
  for (const reply of [declared, chunked])
    expect(reply).toMatchObject({ status: 413, text: expect.stringContaining("The limit is 16 kB") });
});

test.each([{}, { "Transfer-Encoding": "chunked" }])(
  "the request after one that is too large is answered: %j",
  async (headers) => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const send = (body) =>
      new Promise((resolve) =>
        request(`${classroom.url}api/join`, { method: "POST", agent, headers: { ...JSON_BODY, ...headers } })
          .on("response", (reply) => reply.resume().on("end", () => resolve(reply.statusCode)))
          .on("error", resolve)
          .end(body),
      );
    await send(" ".repeat(1_000_000));
    expect(await send("{}")).toBe(400);
    agent.destroy();
  },
);

test.each([
  ["{", "not JSON"],
  ["", "not JSON"],
  ["null", "The request: "],
  [`${"[".repeat(5000)}${"]".repeat(5000)}`, "nested more than 64 deep"],
  ['{"code":"A","name":7,"password":"long enough"}', "name: "],
  ['{"code":"A","name":"\\u200b\\u3164 ","password":"long enough"}', "at least one letter"],
  [`{"code":"A","name":"${"a".repeat(101)}","password":"long enough"}`, "100 characters at most"],
  [`{"code":"A","name":"${"ﷺ".repeat(100)}","password":"long enough"}`, "100 characters at most"],
])("bad body %# is refused with its cause", async (body, cause) => {
  expect(await post("join", body)).toMatchObject({ status: 400, text: expect.stringContaining(cause) });
});

test("a NUL or half a character, in a path or a name, breaks nothing", async () => {
  const instructor = await classroom.person(null, "Odd", 1);
  const { id, name } = await instructor.call("POST classes", {}, { name: "A\0B\ud800 \u202eC'); --" });
  expect(name).toBe("A B\ufffd C'); --");
  expect((await instructor.call("GET classes/:class", { class: id })).name).toBe(name);
  for (const path of [`${id}%00`, "%00", "%ff%"])
    expect((await instructor.send(`GET classes/${path}`)).status).toBe(404);
  expect(
    await refusal(instructor.call("POST sign-in", {}, { code: "\0A", name: "\0a", password: "\0" })),
  ).toMatch(/^404/);
  expect(classroom.server.printed.stderr).toBe("");
});

test("one account's flood is refused, and its neighbour at the same address is not", async () => {
  const [eager, calm] = [await classroom.person(null, "Eager", 1), await classroom.person(null, "Calm", 1)];
  const replies = await Promise.all(Array.from({ length: 62 }, () => eager.send("POST instructors")));
  const refused = replies.filter(({ status }) => status === 429);
  expect(refused).toHaveLength(2);
  expect(Number(refused[0].headers.get("Retry-After"))).toBeGreaterThan(0);
  expect((await calm.send("POST instructors")).status).toBe(200);
});

test("more people than can be hashed at once all get in", async () => {
  const { id, code, instructor } = await classroom.makeClass([]);
  const joins = Array.from({ length: 6 }, (_, n) =>
    classroom.stranger().call("POST join", {}, { code, name: `S${n}`, password: PASSWORD }),
  );
  const students = async () =>
    (await instructor.call("GET classes/:class", { class: id })).members.length - 2;
  await Promise.all(joins);
  expect(await students()).toBe(joins.length);
});

test("cookies are HttpOnly and SameSite, and a session's ends with the browser", async () => {
  const { name } = await classroom.person(null, "Cookie", 1);
  const reply = await classroom.stranger().send("POST sign-in", {}, { name, password: PASSWORD });
  expect(reply.headers.getSetCookie()[0]).toMatch(
    /^stepwise-session=[\w-]{43}; Path=\/; HttpOnly; SameSite=Strict$/,
  );
});

describe("behind a proxy", () => {
  test.each([
    ["https://cs.example/", "__Host-"],
    ["https://cs.example/cs1/lab/", "__Secure-"],
  ])("at %s", async (url, prefix) => {
    const data = await freshData();
    const server = await startServer(data, ["--url", url.slice(0, -1)]);
    onTestFinished(() => server.stop().then(data.remove));
    const path = new URL(url).pathname;
    const inside = server.url + path.slice(1);
    expect(server.firstLink).toBe(`${url}classroom/#pass=${server.firstToken}`);
    for (const base of [inside, server.url])
      for (const page of ["", "api/me"])
        expect((await raw(base + page, { Host: "cs.example" })).status).toBe(200);
    if (path !== "/") expect((await raw(inside.slice(0, -1))).headers.location).toBe(path);

    const grace = clientOf(() => inside);
    const body = { token: server.firstToken, name: "Grace", password: PASSWORD };
    expect((await grace.send("POST passes/use", {}, body, { Origin: "http://cs.example" })).status).toBe(403);
    const reply = await grace.send("POST passes/use", {}, body, { Origin: "https://cs.example" });
    expect(reply.headers.getSetCookie()[0].replace(/=[^;]+/, "")).toBe(
      `${prefix}stepwise-session; Path=${path}; HttpOnly; Secure; SameSite=Strict`,
    );
    expect((await grace.call("GET me", {})).account.name).toBe("Grace");
  });
});

test.runIf(POSTGRES)(
  "servers that start together share one schema, the sessions and the count of guesses",
  async () => {
    const data = await freshData();
    // On a slow database, each server is sure to find the other in the middle of its set-up.
    await beforeEachNewTable(data, "perform pg_sleep(0.2)");
    const servers = await Promise.all([startServer(data), startServer(data)]);
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())).then(data.remove));
    const grace = clientOf(() => servers[0].url);
    await grace.call(
      "POST passes/use",
      {},
      { token: servers[1].firstToken, name: "Grace", password: PASSWORD },
    );
    expect((await grace.on(servers[1]).call("GET me", {})).account.name).toBe("Grace");
    const guess = (n) =>
      clientOf(() => servers[n % 2].url).send("POST sign-in", {}, { name: "Grace", password: "a guess" });
    const replies = await Promise.all(Array.from({ length: 14 }, (_, n) => guess(n)));
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(4);
  },
);
