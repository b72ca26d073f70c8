import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addSession } from "../../src/server/accounts/sessions.ts";
import { axeFindings, cutOff } from "../support/axe.ts";
import { PASSWORD, useClassroom } from "../support/classroom.ts";
import { answerQuestion, stored as recordIn } from "../support/questions.ts";
import { PHONE, useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const classroom = useClassroom();
const { visitor } = useSite();
const EXERCISE = "/exercises/guess/hint/";
const DRAFT = "draft:lesson:guess/hint";
const labFile = (due) => ({
  fileName: "lab.yaml",
  text: `id: guess\ntitle: Lab 1\ndue: { at: ${due}, zone: UTC }\nlate: { percentPerDay: 10 }\nexercises: [{ id: guess/hint, points: 4 }]`,
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const bar = (page) => page.getByRole("navigation", { name: "Classroom" });
const saved = (page) => bar(page).getByText("Saved to your class").waitFor();
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
const wake = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
const onServer = async (student) =>
  JSON.stringify(await student.call("POST my/work", {}, { account: student.id, since: 0, changes: [] }));
const until = (read) => expect.poll(read, { timeout: 60_000, interval: 200 });
const endSessions = ({ id }) => classroom.db.deleteFrom("sessions").where("account_id", "=", id).execute();

/** A browser, with a session of its own if a student is given. */
async function computer(path, student?, options = TABLET) {
  const context = await visitor({ ...options, baseURL: classroom.url });
  if (student) {
    const value = await addSession(classroom.db, student.id);
    await context.addCookies([{ name: "stepwise-session", value, url: classroom.url }]);
  }
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

async function assigned(due = "2036-11-02 23:59") {
  const made = await classroom.makeClass();
  const { id } = await made.instructor.call(
    "POST classes/:class/assignments",
    { class: made.id },
    labFile(due),
  );
  return { ...made, assignment: id };
}

async function signIn(page, code, name, password = PASSWORD) {
  await page.getByLabel("Class code").fill(code);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Sign in").click();
}

async function expectAccessible(page, part = "html") {
  expect([...(await axeFindings(page, part)), ...(await cutOff(page))]).toEqual([]);
}

test("a static host says that it has no classroom, and is asked nothing", async () => {
  const page = await (await visitor(PHONE)).newPage();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("/classroom/", { waitUntil: "networkidle" });
  await page.getByRole("heading", { name: "This site has no classroom server" }).waitFor();
  expect(await bar(page).count()).toBe(0);
  expect(asked.filter((url) => url.includes("/api/"))).toEqual([]);
  await expectAccessible(page);
});

test("every page is marked, and matches the service worker's list", async () => {
  const { files } = await (await fetch(`${classroom.url}offline.json`)).json();
  const pages = Object.keys(files).filter((path) => path.endsWith(".html"));
  expect(pages).toContain("guess/high-or-low/index.html");
  for (const path of pages) {
    const html = await (await fetch(classroom.url + path)).text();
    // The 404 page has no header.
    if (path !== "404.html") expect(html, path).toMatch(/<html data-classroom .*id="classroom-bar"/s);
    expect(createHash("sha256").update(html).digest("hex"), path).toMatch(new RegExp(`^${files[path][0]}`));
  }
});

test("the first link makes an instructor, who can sign in again", async () => {
  const page = await computer(classroom.server.firstLink);
  await page.getByLabel("Your name").fill("Grace Hopper");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await expectAccessible(page);
  await button(page, "Make my account").click();
  await page.waitForURL("**/classroom/teach/");

  const other = await computer(classroom.server.firstLink);
  await other.getByText("This link or slip does not work").waitFor();
  await other.getByRole("link", { name: "Go to sign in" }).click();
  await button(other, "I teach").click();
  await other.getByLabel("Your name").fill("Grace Hopper");
  await other.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(other, "Sign in").click();
  await other.waitForURL("**/classroom/teach/");
});

test("a student is told what is seen, joins, changes their password, and uses a typed slip", async () => {
  const { id, code, name, instructor } = await classroom.makeClass([]);
  const page = await computer(`/classroom/#join=${code}`, undefined, PHONE);
  await page.getByRole("region", { name: "What your instructor can see" }).waitFor();
  await page.getByLabel("Your name").fill("Zoë <b>李</b>");
  await page.locator('[autocomplete="new-password"]').fill(PASSWORD);
  await expectAccessible(page);
  await button(page, "Join").click();
  await page.getByRole("heading", { name }).waitFor();
  await bar(page).getByText("Zoë <b>李</b>").waitFor();
  await page.getByRole("region", { name: "What your instructor can see" }).waitFor();

  await page.getByText("Change your password").click();
  await page.getByLabel("Current password").fill("not my password");
  await page.getByLabel("New password").fill("another horse");
  await button(page, "Change password").click();
  await page.getByRole("main").getByRole("alert").waitFor();
  await page.getByLabel("Current password").fill(PASSWORD);
  await button(page, "Change password").click();
  await page.getByText("Your password is changed").waitFor();

  const { members } = await instructor.call("GET classes/:class", { class: id });
  const student = members.find(({ role }) => role === "student").id;
  const { token } = await instructor.call("POST classes/:class/students/:student/reset", {
    class: id,
    student,
  });
  await page.reload();
  await button(page, "I have a slip").click();
  await page.getByLabel("Code on your slip").fill(` ${token} `);
  await button(page, "Next").click();
  await page.getByLabel("New password").fill("a third horse");
  await button(page, "Set my password").click();
  await page.getByRole("heading", { name }).waitFor();
});

test("a lab is checked, handed in once through lost replies, warned of when late, and marked", async () => {
  const { instructor, assignment, students } = await assigned();
  const [ada] = students;
  const page = await computer("/labs/guess/", ada);
  await page.waitForURL(`**/classroom/#lab=${assignment}`);
  await button(page, "Hand in").click();
  await page.getByText("There is nothing to hand in yet").waitFor();
  const solution = readFileSync("exercises/guess/hint/solution.ts", "utf8");
  await workbench(page).check(solution);
  const cell = async () =>
    (await instructor.call("GET assignments/:assignment/live", { assignment })).students[0].cells[
      "guess/hint"
    ]?.state;
  await until(cell).toBe("passed");
  expect(await page.getByRole("main").innerText()).not.toMatch(/sends nothing|upload/i);

  const keys = [];
  await page.route("**/hand-ins", async (route) => {
    keys.push(route.request().postDataJSON().key);
    await route.fetch();
    await route.abort();
  });
  await page.route("**/my/assignments", (route) => route.abort());
  await button(page, "Hand in").click();
  await page.getByText("No receipt came").waitFor();
  expect(await page.locator(".class-receipt").count()).toBe(0);
  expect(await button(page, "Download hand-in").isVisible()).toBe(true);
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, "Hand in").click();
  await page.locator(".class-receipt").getByText("On time").waitFor();
  await button(page, "Sending…").waitFor({ state: "detached" });
  const { receipts } = await ada.call("GET my/assignments/:assignment", { assignment });
  expect([keys.length, new Set(keys).size, receipts.length]).toEqual([3, 1, 1]);
  expect(await page.locator(".class-receipt time").getAttribute("datetime")).toBe(receipts[0].receivedAt);

  // The hand-in was in time, and the deadline has passed since.
  await classroom.db
    .updateTable("hand_ins")
    .set({ received_at: "2020-01-01T10:00:00.000Z" })
    .where("account_id", "=", ada.id)
    .execute();
  await instructor.call(
    "PATCH assignments/:assignment",
    { assignment },
    { file: labFile("2020-01-02 23:59") },
  );
  await workbench(page).write("// Worse");
  await page.reload();
  await page.getByText("Your work has changed since you handed in").waitFor();
  await page.getByText("Earlier work was handed in").waitFor();
  await button(page, "Hand in").click();
  await page.getByText(/Your last hand-in was on time. A new one would be \d+ days late/).waitFor();
  await expectAccessible(page, "#hand-in");
  await button(page, "Keep my earlier hand-in").click();
  await workbench(page).write(`${solution}// Tidied`);
  await button(page, "Hand in").click();
  await button(page, "Hand in late").click();
  await page
    .locator(".class-receipt")
    .getByText(/days late/)
    .waitFor();
  await page.getByText("1 earlier hand-in").waitFor();

  await instructor.call(
    "PATCH assignments/:assignment/students/:student",
    { assignment, student: ada.id },
    { extendedTo: "2036-05-06T12:00" },
  );
  await until(
    async () => (await instructor.call("GET assignments/:assignment/progress", { assignment })).waiting,
  ).toBe(0);
  await instructor.call("PATCH assignments/:assignment", { assignment }, { released: true });
  await bar(page).getByRole("link", { name: ada.name }).click();
  await page.getByText("Your mark: 4 of 4").waitFor();
  expect(await page.getByRole("region", { name: "Lab 1" }).innerText()).toMatch(/May 2036.*your extension/s);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Read your feedback" }).click();
  await page.frameLocator("iframe").getByText(ada.name).first().waitFor();
});

test("a server that is failing is not blamed on the student's connection", async () => {
  const [ada] = (await classroom.makeClass()).students;
  const badGateway = (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" });
  const page = await computer(EXERCISE, ada);
  await saved(page);
  await page.route("**/api/**", badGateway);
  await workbench(page).write("// Not sent yet");
  await bar(page).getByText("Waiting for the server").waitFor();
  await page.unrouteAll();
  await until(() => onServer(ada)).toContain("Not sent yet");

  const stranger = await computer("/");
  await stranger.route("**/api/**", badGateway);
  await stranger.goto("/classroom/");
  await stranger.getByText("The classroom server is not working just now").waitFor();
});

test("work follows a student, and what is typed offline or during a merge is kept", async () => {
  const [ada] = (await classroom.makeClass()).students;
  const home = await computer(EXERCISE, ada);
  await saved(home);
  await workbench(home).write("// Begun at home");
  await until(() => onServer(ada)).toContain("Begun at home");
  const library = await computer(EXERCISE, ada);
  await until(() => workbench(library).text()).toBe("// Begun at home");

  await home.context().setOffline(true);
  await workbench(home).write("// On the bus");
  await bar(home).getByText("Waiting for a connection").waitFor();
  await workbench(library).write("// In the library");
  await until(() => onServer(ada)).toContain("In the library");

  // The library's text is the later, and is on its way back when more is typed.
  await home.route(
    "**/my/work",
    async (route) => {
      const response = await route.fetch();
      await workbench(home).write("// On the bus, and more");
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await home.context().setOffline(false);
  await until(() => onServer(ada)).toContain("and more");
  await bar(home).getByText("Merged: see History").waitFor();
  expect(await workbench(home).text()).toBe("// On the bus, and more");
  await wake(library);
  await until(() => workbench(library).text()).toBe("// On the bus, and more");
  await workbench(library).restore("In the library");
  expect(await workbench(library).text()).toBe("// In the library");

  await library.goto("/work/");
  const records = {
    "pass:lesson:guess/score": "// From a file",
    [DRAFT]: { source: "// Old file", at: 1, writer: "f" },
  };
  const buffer = Buffer.from(JSON.stringify({ format: "stepwise-work", version: 1, records }));
  await library.getByRole("link", { name: "Sign out and clear" }).waitFor();
  await library
    .locator("input[type=file]")
    .setInputFiles({ name: "work.json", mimeType: "text/plain", buffer });
  await button(library, "It is mine: add it").click();
  await until(() => onServer(ada)).toContain("From a file");
  expect(await onServer(ada)).toContain("Old file");
  expect(JSON.parse(await onServer(ada)).records.find(({ key }) => key === DRAFT).value.source).toBe(
    "// In the library",
  );
});

test("a quiz goes on at another computer, and one that was offline undoes no answer", async () => {
  const [path, key] = ["/basics/quiz/loop-patterns/", "activity:quiz:basics/loop-patterns"];
  const [ada] = (await classroom.makeClass()).students;
  const home = await computer(path, ada);
  await saved(home);
  await button(home, "Start the quiz").click();
  await answerQuestion(home, key, true);
  const library = await computer(path, ada);
  await until(() => onServer(ada)).toContain('"position":1');
  await wake(library);
  await library.getByText("Question 2 of 6").waitFor();

  await button(home, "Check my answer").waitFor();
  await home.context().setOffline(true);
  const { question } = await answerQuestion(home, key, false);
  for (let count = 0; count < 3; count++) await answerQuestion(library, key, true);
  await until(() => onServer(ada)).toContain('"position":4');
  await home.context().setOffline(false);
  await home.getByText("Question 5 of 6").waitFor();

  for (let count = 0; count < 2; count++) await answerQuestion(home, key, true);
  await until(() => onServer(ada)).toContain('"position":6');
  await library.goto("/basics/");
  await library.getByRole("link", { name: /Quiz: Four useful loops Done/ }).waitFor();
  const answers = await recordIn(library, `recalls:${question.id}`);
  expect(answers.map(({ isRight }) => isRight)).toEqual([false, true]);
});

test("a guest's work stays out of an account, and signing out sends, then clears every tab and Back", async () => {
  const { code, name, students } = await classroom.makeClass();
  const [ada, bo] = students;
  const page = await computer(EXERCISE);
  await workbench(page).write("// A guest's");
  await bar(page).getByRole("link", { name: "Sign in or join" }).click();
  await signIn(page, code, ada.name);
  await page.getByRole("heading", { name: "Is this your work" }).waitFor();
  await expectAccessible(page);
  await button(page, "No, or I am not sure").click();
  await page.getByRole("heading", { name }).waitFor();

  const tab = await page.context().newPage();
  await tab.goto(EXERCISE);
  await page.goto(EXERCISE);
  expect(await workbench(page).text()).not.toContain("guest");
  await workbench(page).write("// Ada's secret");
  await until(() => workbench(tab).text()).toBe("// Ada's secret");
  await bar(page).getByRole("link", { name: "Sign out" }).click();
  await page.getByText("The work that was here before you came is back").waitFor();
  expect(await onServer(ada)).toContain("Ada's secret");
  expect(await onServer(ada)).not.toContain("guest");
  await page.goBack();
  for (const each of [page, tab]) {
    await bar(each).getByRole("link", { name: "Sign in or join" }).waitFor();
    expect(await workbench(each).text()).toBe("// A guest's");
  }
  expect(await stored(page)).not.toMatch(/Ada|classroom/);

  await page.goto("/classroom/");
  await signIn(page, code, bo.name);
  await button(page, "Yes, it is mine").click();
  await until(() => onServer(bo)).toContain("A guest's");
});

test("after a session ends, the next person gets none of the work, and its owner loses none", async () => {
  const { code, name, students } = await classroom.makeClass();
  const [ada, bo] = students;
  const page = await computer(EXERCISE, ada);
  await saved(page);
  await endSessions(ada);
  await workbench(page).write("// Never sent");
  await page.getByText("so your work is put away").waitFor();
  await expectAccessible(page);
  await signIn(page, code, bo.name);
  await page.getByRole("heading", { name }).waitFor();
  await page.goto(EXERCISE);
  await saved(page);
  expect((await workbench(page).text()) + (await onServer(bo))).not.toContain("Never sent");

  await bar(page).getByRole("link", { name: "Sign out" }).click();
  await signIn(page, code, ada.name);
  await page.getByRole("heading", { name }).waitFor();
  await saved(page);
  const rows = await classroom.db
    .selectFrom("records")
    .select("value")
    .where("account_id", "=", ada.id)
    .execute();
  expect(JSON.stringify(rows)).toContain("Never sent");
});

test("a closed browser shows the next student nothing, and a removed student is told so and gets a file", async () => {
  const { id, instructor, students } = await classroom.makeClass();
  const [ada] = students;
  const page = await computer(EXERCISE, ada);
  await saved(page);
  await workbench(page).write("// Ada's own");
  await until(() => onServer(ada)).toContain("Ada's own");
  await page.context().clearCookies();
  await instructor.call("DELETE classes/:class/members/:member", { class: id, member: ada.id });
  await page.reload();
  await bar(page).getByText("Account removed").waitFor();
  expect(await workbench(page).text()).not.toContain("Ada's own");
  await workbench(page).write("// The next student's");
  await bar(page).getByRole("link", { name: "What to do" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save my work to a file").click(),
  ]);
  const { records } = JSON.parse(readFileSync(await file.path(), "utf8"));
  expect(records[DRAFT].source).toBe("// Ada's own");
  await expectAccessible(page);
  await button(page, "I have the file: clear it from here").click();
  await bar(page).getByRole("link", { name: "Sign in or join" }).waitFor();
  expect(await stored(page)).not.toContain("Ada");
});

test("on a slow network, the next student can neither see nor type in a closed browser's work", async () => {
  const { code, name, students } = await assigned();
  const [ada, bo] = students;
  const page = await computer("/labs/guess/", ada);
  await page.waitForURL("**/classroom/#lab=*");
  await workbench(page).write("// Ada's own");
  await until(() => onServer(ada)).toContain("Ada's own");
  await page.context().clearCookies();

  const script = Promise.withResolvers();
  await page.route(/\/bar\.[^/]*js$/, (route) => script.promise.then(() => route.continue()));
  await page.goto("/labs/guess/", { waitUntil: "commit" });
  const editor = page.locator(".wb textarea").nth(1);
  await until(() => editor.inputValue()).toBe("// Ada's own");
  expect(await editor.isVisible()).toBe(false);
  await editor.evaluate((box) => box.focus());
  await page.keyboard.type("Too soon");
  expect(await stored(page)).not.toContain("Too soon");
  script.resolve();

  await page.getByRole("link", { name: "Sign in to see your work" }).waitFor();
  await expect.poll(() => editor.isEditable()).toBe(true);
  expect(await editor.inputValue()).not.toContain("Ada's own");
  await editor.fill("// Bo's own");
  await page.goto("/classroom/");
  await signIn(page, code, bo.name);
  await button(page, "Yes, it is mine").click();
  await page.getByRole("heading", { name }).waitFor();
  await until(() => onServer(bo)).toContain("Bo's own");
  expect(await onServer(bo)).not.toContain("Ada's own");
  expect(await onServer(ada)).not.toMatch(/Bo's own|Too soon/);
});

test("with the server away, a lab still opens, and signing out offers a file and holds afterwards", async () => {
  const { assignment, students } = await assigned();
  const page = await computer(`/classroom/#lab=${assignment}`, students[0]);
  await workbench(page).ready();
  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await workbench(page).write("// Stranded");
  await bar(page).getByRole("link", { name: "Sign out" }).click();
  await page.getByRole("heading", { name: "You are not signed out yet" }).waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain("Stranded");
  await expectAccessible(page);
  await button(page, "I have the file: sign out").click();
  await page.getByText("The server could not be told yet").waitFor();
  expect(await stored(page)).toBe('{"stepwise:classroom:v1:leaving":"true"}');

  await page.unrouteAll();
  await page.goto(EXERCISE);
  await bar(page).getByRole("link", { name: "Sign in or join" }).waitFor();
  expect(await (await page.request.get("/api/me")).json()).toEqual({});
});

test("work that is too large stays in the browser with a notice, and the rest is sent", async () => {
  const [ada] = (await classroom.makeClass()).students;
  const page = await computer("/classroom/", ada);
  await saved(page);
  await page.evaluate(() => {
    localStorage["stepwise:v1:draft:scratch:big"] = JSON.stringify({
      source: "x".repeat(600_000),
      at: 1,
      writer: "w",
    });
    localStorage["stepwise:v1:pass:lesson:guess/hint"] = '"// Small"';
  });
  await wake(page);
  await page.getByText("Some of your work is too large").waitFor();
  expect(await onServer(ada)).toContain("Small");
  expect((await stored(page)).length).toBeGreaterThan(600_000);
});

test("what the first version kept in a browser still works", async () => {
  const { assignment, students } = await assigned();
  const [ada] = students;
  const page = await computer("/favicon.svg", ada);
  const sample = readFileSync("tests/samples/classroom-browser-v1.json", "utf8");
  await page.evaluate(
    (keys) => {
      for (const [key, value] of Object.entries(keys)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(sample.replace("ACCOUNT", ada.id).replace("ASSIGNMENT", assignment)),
  );
  await page.goto(`/classroom/#lab=${assignment}`);
  const attempts = classroom.db.selectFrom("attempts").select("source").where("account_id", "=", ada.id);
  await until(() => attempts.execute()).toEqual([{ source: "// Checked offline" }]);
  expect(await onServer(ada)).toContain("// Unsent");
  expect(await onServer(ada)).toContain("// From the library");
  await bar(page).getByRole("link", { name: "Sign out" }).click();
  await page.getByText("You are signed out").waitFor();
  expect(JSON.parse(await stored(page))).toEqual({
    "stepwise:v1:pass:lesson:guess/score": '"// A guest\'s"',
  });
});
