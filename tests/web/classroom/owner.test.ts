import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startNewEra } from "../../../src/server/work/eras.ts";
import { refusal, useClassroom } from "../../support/classroom.ts";
import { editorsOf, linesIn, ownerOf, shownIn, studentWorld } from "../../support/studentWorld.ts";

const classroom = useClassroom(["--workers", "0"]);
const [DRAFT, PASS] = ["draft:lesson:guess/hint", "pass:lesson:guess/hint"];

/** Ada is signed in at `here`, with one line that the server has and one, in another editor, that it lacks. */
async function adaAtWork() {
  const made = await classroom.makeClass(["Ada", "Bo"]);
  const world = await studentWorld(classroom, made.students);
  const [here, there] = world.computers;
  await world.actions.signIn(here, 0);
  await world.actions.type(here, 0, 0, "add");
  await world.actions.sync(here, 0);
  await world.actions.type(here, 0, 1, "add");
  const tab = () => here.browser.tabs[0];
  const [ada, bo] = made.students;
  return { ...world, made, ada, bo, here, there, tab, lines: linesIn(shownIn(tab())) };
}

test("when the browser closes, only unsent work stays, out of sight, and it reaches its owner", async () => {
  const { actions, here, tab, ada, bo, lines, onServer, checkAtEnd } = await adaAtWork();
  await actions.closeBrowser(here);
  expect(tab().visitor).toMatchObject({ is: "ended", isRemoved: false });
  expect([linesIn(shownIn(tab())), linesIn(here.browser.stored)]).toEqual([[], [lines[1]]]);
  here.person = bo;
  await actions.type(here, 0, 1, "replace");
  await actions.signIn(here, 0);
  expect([await onServer(ada), await onServer(bo)]).toEqual([[lines[0]], [expect.stringContaining("Bo")]]);
  await checkAtEnd();
});

test("with no server, a closed browser hides the work until its owner says that they are back", async () => {
  const { actions, here, tab, ada, lines } = await adaAtWork();
  here.browser.network = "down";
  await here.browser.open();
  expect(linesIn(shownIn(tab()))).toEqual(lines);
  await actions.closeBrowser(here);
  expect(linesIn(shownIn(tab()))).toEqual([]);
  await actions.carryOnOffline(here, 0);
  expect([ownerOf(tab()).id, linesIn(shownIn(tab()))]).toEqual([ada.id, lines]);
});

test("a session that ends in mid-typing takes every tab off the work", async () => {
  const { actions, here, check } = await adaAtWork();
  await here.browser.open(1);
  await actions.endSessions(here);
  await actions.type(here, 0, 0, "add");
  await actions.sync(here, 0);
  await check();
  expect(here.browser.tabs.map(({ path, visitor }) => [path, visitor.is])).toEqual([
    ["/classroom/", "ended"],
    ["/lesson/", "ended"],
  ]);
});

test("a double click on “No” does not put the student's own work away as a guest's", async () => {
  const { actions, here, ada, bo, checkAtEnd } = await adaAtWork();
  await actions.closeBrowser(here);
  here.person = bo;
  await actions.type(here, 0, 0, "add");
  here.person = ada;
  await actions.signIn(here, 0);
  await checkAtEnd();
});

test("a removed student's work is all kept, even while others use the browser", async () => {
  const { actions, made, here, tab, ada, bo, lines } = await adaAtWork();
  await made.instructor.call("DELETE classes/:class/members/:member", { class: made.id, member: ada.id });
  await here.browser.open();
  expect(tab().visitor).toMatchObject({ is: "ended", isRemoved: true });
  here.person = bo;
  await actions.signIn(here, 0);
  await actions.signOut(here, 0);
  expect([tab().visitor.is, linesIn(tab().code.workAside(ada.id)).sort()]).toEqual(["stranger", lines]);
});

test("work that a restored server has lost is kept, and sent at the next sign-in", async () => {
  const { actions, here, ada, lines, onServer } = await adaAtWork();
  await classroom.db.deleteFrom("records").where("account_id", "=", ada.id).execute();
  await startNewEra(classroom.db);
  await actions.closeBrowser(here);
  await actions.signIn(here, 0);
  expect((await onServer(ada)).sort()).toEqual(lines);
});

test("a page cannot act for someone who has signed in since it loaded", async () => {
  const { here, tab, bo } = await adaAtWork();
  here.browser.cookies.set("stepwise-session", bo.cookies.get("stepwise-session"));
  expect(await refusal(tab().code.call("GET my/assignments", {}))).toMatch(/^401/);
});

test("a file that has reached the account can still be undone, on every computer", async () => {
  const { actions, here, there, tab } = await adaAtWork();
  const before = editorsOf(tab())[0].source();
  const draft = { source: "// Not mine", at: Date.now(), writer: "file" };
  tab().code.mergeFile("a.json", { [DRAFT]: draft, "draft:lesson:new": draft, [PASS]: "// Not my pass" });
  await actions.sync(here, 0);
  await actions.signIn(there, 0);
  expect(editorsOf(there.browser.tabs[0])[0].source()).toBe("// Not mine");

  await here.browser.open();
  expect(tab().code.undoOpening()).toBe(true);
  for (const computer of [here, there]) {
    await actions.sync(computer, 0);
    const { code } = computer.browser.tabs[0];
    expect(code.readAll()).toMatchObject({ [DRAFT]: { source: before }, [PASS]: false });
    expect(code.openDraft("lesson", "new", "// Starter").source()).toBe("// Starter");
  }
});

test("in a full store, the work is put away and comes back whole", async () => {
  const { actions, here, tab, lines } = await adaAtWork();
  here.browser.quota = here.browser.used();
  await actions.closeBrowser(here);
  await actions.signIn(here, 0);
  expect([linesIn(shownIn(tab())), here.browser.downloads]).toEqual([lines, []]);
});

test("typing that a full store refused stays in view when the session ends, and never goes to the next person", async () => {
  const { actions, here, tab, bo, checkAtEnd } = await adaAtWork();
  here.browser.quota = here.browser.used();
  await actions.type(here, 0, 0, "add");
  await actions.endSessions(here);
  await actions.sync(here, 0);
  await here.browser.settle();
  expect([tab().code.storageTrouble.value, linesIn(shownIn(tab())).length]).toEqual(["full", 3]);

  await here.browser.open(1);
  here.browser.quota = Number.POSITIVE_INFINITY;
  here.person = bo;
  await actions.signIn(here, 1);
  await checkAtEnd();
});

test("the frozen sample of put-away work and of an Undo still works", async () => {
  const { students } = await classroom.makeClass(["Ada"]);
  const { actions, computers } = await studentWorld(classroom, students);
  const [here] = computers;
  const sample = readFileSync("tests/samples/classroom-away-v1.json", "utf8");
  for (const [key, value] of Object.entries(JSON.parse(sample.replaceAll("ACCOUNT", students[0].id))))
    here.browser.stored[key] = JSON.stringify(value);
  await here.browser.open();
  here.browser.tabs[0].code.undoOpening();
  await actions.signIn(here, 0);
  const { code } = here.browser.tabs[0];
  expect(code.readAll()).toMatchObject({ [DRAFT]: { source: "// Unsent" }, [PASS]: "// Before the file" });
  expect(code.readState("checks")).toEqual({ ASSIGNMENT: { "guess/hint": "// Checked offline" } });
});
