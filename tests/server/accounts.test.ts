import { scryptSync } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { type MadeClass, PASSWORD, refusal, spawnClassroom, useClassroom } from "../support/classroom.ts";
import { everyRow } from "../support/classroomRows.ts";

const classroom = useClassroom();
const password = PASSWORD;
const WRONG = /^403 The name or the password is wrong/;
const whoIs = async (client) => (await client.call("GET me", {})).account?.name;
const signIn = (body, client = classroom.stranger()) =>
  client.call("POST sign-in", {}, { password, ...body });
const join = (body, client = classroom.stranger()) => client.call("POST join", {}, { password, ...body });
const use = (body, client = classroom.stranger()) => client.call("POST passes/use", {}, body);

test("each start prints a link until one of them has made the first instructor", async () => {
  const earlier = classroom.server.firstToken;
  await classroom.restart();
  const token = classroom.server.firstToken;
  expect(classroom.server.firstLink).toBe(`${classroom.url}classroom/#pass=${token}`);
  const grace = classroom.stranger();
  expect(await grace.call("POST passes/look", {}, { token })).toEqual({ kind: "instructor" });
  expect(await refusal(use({ token, name: "Grace", password: "short" }))).toBe(
    "400 Choose a password of at least 8 characters.",
  );
  const account = await use({ token, name: "Grace", password }, grace);
  expect(account).toMatchObject({ kind: "staff", name: "Grace", teaches: true, classes: [] });
  for (const spent of [token, earlier])
    expect(await refusal(use({ token: spent, name: "Mallory", password }))).toMatch(/^404/);
  await classroom.restart();
  expect(classroom.server.firstLink).toBeUndefined();
  expect(await grace.call("GET me", {})).toEqual({ account });
});

describe("in a class", () => {
  let made: MadeClass;
  let code: string;
  beforeAll(async () => {
    made = await classroom.makeClass([]);
    code = made.code;
  });
  const reset = ({ id }) =>
    made.assistant.call("POST classes/:class/students/:student/reset", { class: made.id, student: id });

  test("a student joins and signs in however they type the code and their name, and signs out for good", async () => {
    const zoe = classroom.stranger();
    const account = await join(
      { code: ` ${code.toLowerCase().replaceAll("-", " ")}`, name: " Zoë  O’Neil ", password: "pässword" },
      zoe,
    );
    expect(account).toMatchObject({ kind: "student", name: "Zoë O’Neil", class: { id: made.id, code } });
    expect(await signIn({ code, name: "ZOE\u0308 o'neil", password: "pa\u0308ssword" })).toEqual(account);
    expect(await refusal(signIn({ name: "Zoë O’Neil", password: "pässword" }))).toMatch(
      /must give their class code/,
    );
    const copied = new Map(zoe.cookies);
    await zoe.call("POST sign-out", {});
    expect(zoe.cookies.size).toBe(0);
    for (const [name, value] of copied) zoe.cookies.set(name, value);
    expect(await whoIs(zoe)).toBeUndefined();
  });

  test("no password or token is stored, and the hash is scrypt at OWASP's cost", async () => {
    const student = await classroom.person(made.id, "Hashed");
    const slip = await reset(await classroom.person(made.id, "Slipped"));
    const stored = JSON.stringify(await everyRow(classroom.db));
    for (const secret of [password, slip.token, ...student.cookies.values()])
      expect(stored).not.toContain(secret);
    const row = await classroom.db
      .selectFrom("accounts")
      .selectAll()
      .where("id", "=", student.id)
      .executeTakeFirst();
    const [salt, key] = row.password_hash.split("$").slice(-2);
    expect(
      scryptSync(password, Buffer.from(salt, "base64"), 32, { N: 2 ** 14, r: 8, p: 5 }).toString("base64"),
    ).toBe(key);
  });

  test("a namesake is told what to do, and someone who joins twice is signed in", async () => {
    const { id } = await classroom.person(made.id, "王 伟");
    expect(await refusal(join({ code, name: "王\u200b伟", password: "another one" }))).toMatch(
      /^409 .*add a middle name or an initial/,
    );
    expect((await join({ code, name: "王 伟" })).id).toBe(id);
    const both = await Promise.all(
      ["first one", "second one"].map((password) => refusal(join({ code, name: "Twin", password }))),
    );
    expect(both.filter((outcome) => outcome.startsWith("409"))).toHaveLength(1);
  });

  test("a name on the roster can be claimed only with its slip, once", async () => {
    const { slips } = await made.instructor.call(
      "POST classes/:class/roster",
      { class: made.id },
      { students: [{ name: "Ida Rhodes" }] },
    );
    for (const name of ["Ida Rhodes", "ida\u00adrhodes", "ＩＤＡ Rhodes"]) {
      expect(await refusal(join({ code, name }))).toMatch(/^409 .*Use the slip/);
      expect(await refusal(signIn({ code, name, password: "" }))).toMatch(/^409 .*Use the slip/);
    }
    const token = slips[0].token.toLowerCase();
    expect(await made.assistant.call("POST passes/look", {}, { token })).toEqual({
      kind: "password",
      name: "Ida Rhodes",
      className: made.name,
    });
    const both = await Promise.all([1, 2].map(() => refusal(use({ token, password }))));
    expect(both.filter((outcome) => outcome.startsWith("404"))).toHaveLength(1);
    expect((await signIn({ code, name: "Ida Rhodes" })).name).toBe("Ida Rhodes");
  });

  test("a new password ends the other sessions, and a reset ends them all and any earlier slip", async () => {
    const here = await classroom.person(made.id, "Cy");
    const there = classroom.stranger();
    await signIn({ code, name: "Cy" }, there);
    const change = (current) => here.call("POST password", {}, { current, password: "a newer one" });
    expect(await refusal(change("a guess"))).toBe("403 That is not your current password.");
    await change(password);
    expect([await whoIs(here), await whoIs(there)]).toEqual(["Cy", undefined]);
    expect(await refusal(signIn({ code, name: "Cy" }))).toMatch(WRONG);

    const [lost, slip] = [await reset(here), await reset(here)];
    expect(await whoIs(here)).toBeUndefined();
    expect(await refusal(signIn({ code, name: "Cy", password: "a newer one" }))).toMatch(/Use the slip/);
    expect(await refusal(use({ token: lost.token, password }))).toMatch(/^404/);
    expect((await use({ token: slip.token, password })).id).toBe(here.id);
  });

  test("old sessions and passes stop working", async () => {
    const student = await classroom.person(made.id, "Old");
    const { token } = await reset(await classroom.person(made.id, "Older"));
    const past = { expires_at: new Date(Date.now() - 1000).toISOString() };
    await classroom.db.updateTable("sessions").set(past).where("account_id", "=", student.id).execute();
    await classroom.db.updateTable("passes").set(past).execute();
    expect(await whoIs(student)).toBeUndefined();
    expect(await refusal(use({ token, password }))).toMatch(/^404/);
  });

  async function guessAt(who) {
    const outcomes = await Promise.all(
      Array.from({ length: 13 }, () => refusal(signIn({ ...who, password: "a guess" }))),
    );
    expect(outcomes.filter((outcome) => WRONG.test(outcome))).toHaveLength(10);
    expect(await refusal(signIn(who))).toMatch(/^429 Too many wrong passwords.*in \d minutes/);
  }

  test("guessing stops after ten tries, ends no session, holds up nobody else, and a reset lifts it", async () => {
    const victim = await classroom.person(made.id, "Victim");
    await classroom.person(made.id, "Neighbour");
    await guessAt({ code, name: "Victim" });
    expect(await refusal(join({ code, name: "Victim" }))).toMatch(/^429/);
    expect(await whoIs(victim)).toBe("Victim");
    await signIn({ code, name: "Neighbour" });
    await use({ token: (await reset(victim)).token, password });
    expect((await signIn({ code, name: "Victim" })).id).toBe(victim.id);
  });

  test("nobody can lock an instructor out of their own browser, and the command lets them in anywhere", async () => {
    const { name } = await classroom.person(null, "Dr Locked", 1);
    const laptop = classroom.stranger();
    await signIn({ name }, laptop);
    await laptop.call("POST sign-out", {});
    await guessAt({ name });
    expect((await signIn({ name }, laptop)).name).toBe(name);

    const unknown = await spawnClassroom(classroom.data, ["reset", "Dr Lock"]).ended;
    expect(unknown).toMatchObject({ status: 2, stderr: expect.stringMatching(/The staff are: .*Dr Locked/) });
    const { stdout } = await spawnClassroom(classroom.data, [
      "reset",
      "dr locked",
      "--url",
      "https://cs.example/a",
    ]).ended;
    const [, token] = /https:\/\/cs\.example\/a\/classroom\/#pass=(\S+)/.exec(stdout);
    expect(await use({ token, password: "a newer one" })).toMatchObject({ name, teaches: true });
    expect(await whoIs(laptop)).toBeUndefined();
  });

  test("an invitation makes an account or adds to one, and never makes a student staff", async () => {
    const { token } = await made.instructor.call("POST classes/:class/assistants", { class: made.id });
    const student = await classroom.person(made.id, "Keen");
    expect(await refusal(use({ token }, student))).toBe("400 Choose a password.");
    expect(await refusal(use({ token, name: made.assistant.name, password }))).toMatch(
      /^409 .*sign in and open this link again/,
    );
    const helper = classroom.stranger();
    expect(await use({ token, name: "Helper", password }, helper)).toMatchObject({
      teaches: false,
      classes: [{ id: made.id, role: "assistant" }],
    });
    expect(await use(await made.instructor.call("POST instructors", {}), helper)).toMatchObject({
      name: "Helper",
      teaches: true,
    });
    const own = await made.instructor.call("POST classes/:class/assistants", { class: made.id });
    expect((await use(own, made.instructor)).classes).toMatchObject([{ role: "instructor" }]);
  });

  test("a closed class and an old code let nobody new in", async () => {
    await classroom.person(made.id, "Early");
    const closed = await made.instructor.call(
      "PATCH classes/:class",
      { class: made.id },
      { joinable: false, newCode: true },
    );
    expect(await refusal(join({ code, name: "Late" }))).toMatch(/^404 No class has this code/);
    expect(await refusal(join({ code: closed.code, name: "Late" }))).toMatch(
      /^403 .*not taking new students/,
    );
    expect((await signIn({ code: closed.code, name: "Early" })).name).toBe("Early");
  });
});
