import { expect, test } from "vitest";
import { WORK_LIMITS } from "../../src/core/work/ledger.ts";
import { refusal, useClassroom } from "../support/classroom.ts";

const classroom = useClassroom();
const [DRAFT, HISTORY] = ["draft", "history"].map((kind) => `${kind}:lesson:guess/hint`);
const draft = (source, writer, revision = 0, at = Date.now()) => ({
  key: DRAFT,
  value: { source, at, writer },
  revision,
});
const sync = (student, changes = [], more = {}) =>
  student.call("POST my/work", {}, { account: student.id, since: 0, changes, ...more });
const valuesOf = ({ records }) => Object.fromEntries(records.map(({ key, value }) => [key, value]));
const students = async () => (await classroom.makeClass()).students;

test("work comes back exactly, only to its owner, and only what is new", async () => {
  const [ada, bo] = await students();
  const odd = draft("'; drop table records; -- \0 \ud800 李 🎲\r\n", "a");
  const first = await sync(ada, [odd]);
  const second = await sync(ada, [{ key: "visit:/guess/", value: true, revision: 0 }], {
    since: first.revision,
  });
  expect(valuesOf(second)).toEqual({ "visit:/guess/": true });
  expect(valuesOf(await sync(ada))).toEqual({ [DRAFT]: odd.value, "visit:/guess/": true });
  expect(await sync(ada, [], { since: second.revision })).toEqual({ revision: second.revision, records: [] });

  expect(await refusal(sync(bo, [odd], { account: ada.id }))).toBe(
    "409 This work belongs to another account.",
  );
  expect((await sync(bo)).records).toEqual([]);
});

test("a lost reply makes no version, even if the typing went on", async () => {
  const [ada] = await students();
  const typed = draft("a", "editor");
  await sync(ada, [typed]);
  await sync(ada, [typed]);
  const more = draft("ab", "editor");
  expect(valuesOf(await sync(ada, [more]))).toEqual({ [DRAFT]: more.value });
});

test("an old offline edit from a fast clock goes into the history, and its sender is told what stands", async () => {
  const [ada] = await students();
  const { revision } = await sync(ada, [draft("today", "a")]);
  const now = Date.now() + 1e10;
  const reply = await sync(ada, [draft("yesterday", "b", 0, now - 86_400_000)], { since: revision, now });
  expect(valuesOf(reply)).toMatchObject({
    [DRAFT]: { source: "today" },
    [HISTORY]: [{ source: "yesterday", merged: true }],
  });
});

test("of edits sent from many computers at once, none is dropped", async () => {
  const [ada] = await students();
  const sources = Array.from({ length: 12 }, (_, index) => `computer ${index}`);
  await Promise.all(sources.map((source) => sync(ada, [draft(source, source)])));
  const work = valuesOf(await sync(ada));
  expect([work[DRAFT], ...work[HISTORY]].map(({ source }) => source).sort()).toEqual(sources.sort());
});

test("a browser that is ahead of a restored server is told so, and nothing is stored", async () => {
  const [ada] = await students();
  expect(await sync(ada, [draft("a", "a", 40)], { since: 40 })).toEqual({ revision: 0, records: [] });
  expect((await sync(ada)).records).toEqual([]);
});

test("bad changes are refused by name, and values of the wrong shape harm nothing", async () => {
  const [ada] = await students();
  const kept = draft("kept", "a", 0, -1e300);
  const { revision } = await sync(ada, [kept]);
  const refused = (...changes) => refusal(sync(ada, changes));
  expect(await refused({ ...kept, value: null })).toBe("400 A change needs a value.");
  expect(await refused({ ...kept, key: "__proto__" })).toBe("400 That is not a key of saved work.");
  expect(await refused(kept, kept)).toBe("400 A key is given twice.");
  expect(await refused(draft("x".repeat(WORK_LIMITS.requestCharacters), "a"))).toMatch(
    /^413 This is too large/,
  );
  expect(valuesOf(await sync(ada, [{ key: DRAFT, value: [7], revision }]))).toEqual({ [DRAFT]: kept.value });
});

test("a full account refuses more, keeps what it has, and takes a change that makes room", async () => {
  const [ada] = await students();
  const { requestCharacters, accountCharacters } = WORK_LIMITS;
  const piece = (index) => ({ key: `name:${index}`, value: "李".repeat(requestCharacters - 2), revision: 0 });
  let revision = 0;
  for (let index = 0; index < accountCharacters / requestCharacters; index++)
    ({ revision } = await sync(ada, [piece(index)], { since: revision }));
  const more = draft("one more", "a");
  expect(await refusal(sync(ada, [more]))).toMatch(/^413 Your account is full/);
  expect(await sync(ada, [], { since: revision })).toEqual({ revision, records: [] });
  const reply = await sync(ada, [{ key: "name:0", value: "short", revision: 1 }, more], { since: revision });
  expect(valuesOf(reply)).toEqual({ "name:0": "short", [DRAFT]: more.value });
});
