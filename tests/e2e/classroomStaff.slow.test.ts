import { expect, test } from "vitest";
import { assigned, labText, RIGHT, VOWEL, WRONG } from "../support/assignments.ts";
import { PASSWORD, useClassroom } from "../support/classroom.ts";
import { choose, downloaded } from "../support/files.ts";
import { LAPTOP, useSite } from "../support/site.ts";
import { button, link, pressAndConfirm, shown, signInToTeach } from "../support/teaching.ts";

const classroom = useClassroom();
const { visitor } = useSite();
const MARK = "PATCH assignments/:assignment/students/:student";

async function signedIn({ name }: { name: string }, place: Record<string, string>) {
  const page = await (await visitor({ ...LAPTOP, baseURL: classroom.url })).newPage();
  await signInToTeach(page, name, place);
  return page;
}

test("the live grid holds still, rests while hidden, and says when the server is lost", async () => {
  const { id, instructor, at } = await assigned(classroom);
  const page = await signedIn(instructor, { class: id, lab: at.assignment });
  const names = () => page.getByRole("rowheader").allInnerTexts();
  const bo = button(page, "Bo Chen");
  await bo.focus();
  const box = await bo.boundingBox();

  const newcomer = await classroom.person(id, "Aaron First");
  await newcomer.call("POST my/assignments/:assignment/attempts", at, { exercise: VOWEL, source: WRONG });
  await button(page, /^1 student/).waitFor();
  await page.context().setOffline(true);
  await shown(page, "The server is not answering");
  expect(await names()).toEqual(["Ada Lovelace", "Bo Chen", "Aaron First"]);
  expect([await bo.boundingBox(), await page.locator(":focus").innerText()]).toEqual([box, "Bo Chen"]);
  await page.context().setOffline(false);
  await page.getByRole("alert").waitFor({ state: "hidden" });
  await button(page, "Tidy the list").click();
  await expect.poll(names).toEqual(["Aaron First", "Ada Lovelace", "Bo Chen"]);

  // The page looks at `hidden` when its pause ends. Had it then asked, it would have done so in the same task.
  const asked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const realFetch = fetch;
        let calls = 0;
        Object.defineProperty(document, "hidden", {
          configurable: true,
          get() {
            window.fetch = (...request) => {
              calls++;
              return realFetch(...request);
            };
            setTimeout(() => resolve(calls));
            return true;
          },
        });
      }),
  );
  expect(asked).toBe(0);
  await classroom.person(id, "Zed Last");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: false });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await button(page, "Zed Last").waitFor();
});

test("a mark outlasts a lost server, and a colleague's marks neither replace it nor are replaced", async () => {
  const { id, instructor, assistant, at, students, handIn, results } = await assigned(classroom);
  const [ada] = students;
  await handIn(ada, RIGHT);
  await handIn(ada, WRONG);
  const page = await signedIn(assistant, { class: id, lab: at.assignment, view: "marks" });
  const dialog = page.getByRole("dialog");
  const comment = dialog.getByLabel("Comment for the student");
  const manual = async () =>
    (await results()).results.students.find(({ student }) => student.key === ada.id).manual;
  await button(page, /^Ada Lovelace/).click();

  await page.route("**/students/*", (route) => route.abort());
  await comment.fill("Nearly");
  await shown(dialog, "Your marks are not saved yet");
  await instructor.call(MARK, { ...at, student: ada.id }, { edit: { points: { [VOWEL]: 2 } } });
  await comment.pressSequentially(" there.");
  await page.unroute("**/students/*");
  await expect.poll(manual).toMatchObject({ points: { [VOWEL]: 2 }, comment: "Nearly there." });
  await expect
    .poll(() => dialog.getByLabel("Your mark for this exercise", { exact: true }).inputValue())
    .toBe("2");
  expect(await comment.inputValue()).toBe("Nearly there.");
  await button(dialog, "Clear your mark for this exercise").click();
  await button(dialog, "Close").click();

  await page.getByLabel("Student", { exact: true }).selectOption({ label: ada.name });
  await button(page, "Open").click();
  await button(dialog, /^Count this one/).click();
  await button(dialog, "Close").click();
  await expect
    .poll(() => page.getByRole("row", { name: ada.name }).getByRole("cell").first().innerText())
    .toBe("4");

  expect(await page.getByText(/^(Release feedback|Regrade|Edit the lab)$/).count()).toBe(0);
  await page.goto(`/classroom/teach/#class=${id}&view=people`);
  await button(page, ada.name).click();
  await button(dialog, "Reset password").waitFor();
  expect(await page.getByText(/^(Settings|Import a roster|Invite an assistant|Remove.*)$/).count()).toBe(0);
});

test("a student who has joined gets the roster's id, and with no hand-in gets no mark", async () => {
  const { id, at, instructor, students, handIn, allGraded } = await assigned(classroom);
  await handIn(students[1], RIGHT);
  await allGraded();
  const head = "Student,ID,Section,Vowels (77)\nPoints Possible,,,4\n";
  const book = `${head}"Lovelace, Ada",11,A,\n"Chen, Bo",12,A,\n`;
  const page = await signedIn(instructor, { class: id, view: "roster" });
  await choose(page, "Choose a file…", "canvas.csv", book);
  await shown(page, "already in the class, and gets the id 11");
  await button(page, "Fill in 2 ids").click();
  await shown(page, "The roster gave an id to 2 students who had already joined");

  await page.goto(`/classroom/teach/#class=${id}&lab=${at.assignment}&view=marks`);
  await button(page, "no mark").waitFor();
  await choose(page, "Choose the export…", "canvas.csv", book);
  expect(await page.getByRole("list", { name: "Missing: in the gradebook" }).innerText()).toBe(
    "Lovelace, Ada (11)",
  );
  expect(String(await downloaded(page, "Download the filled gradebook"))).toBe(
    `${head}"Chen, Bo",12,A,4.00\n`,
  );
});

test("an instructor looks after the people, the labs and the class itself", async () => {
  const { id, code, instructor, students } = await assigned(classroom);
  const page = await signedIn(instructor, { class: id, view: "people" });
  const dialog = page.getByRole("dialog");
  const detail = () => instructor.call("GET classes/:class", { class: id });
  const look = (token: string) => classroom.stranger().call("POST passes/look", {}, { token });

  await button(page, "Bo Chen").click();
  await dialog.getByLabel("Name").fill("Bo Chen-Li");
  await dialog.getByLabel("LMS id").fill("5513");
  await button(dialog, "Save").click();
  await shown(dialog, "Saved.");
  expect((await detail()).members).toContainEqual(
    expect.objectContaining({ name: "Bo Chen-Li", lmsId: "5513" }),
  );
  await pressAndConfirm(page, "Reset password");
  expect(await look(await dialog.locator("code").innerText())).toMatchObject({ name: "Bo Chen-Li" });
  await pressAndConfirm(page, "Remove from the class");
  await shown(page, "1 student");
  expect((await detail()).members.map((member) => member.id)).not.toContain(students[1].id);
  await button(page, "Invite an assistant").click();
  const [, token = ""] = (await page.getByLabel("Invitation").inputValue()).split("#pass=");
  expect(await look(token)).toMatchObject({ kind: "assistant" });

  await link(page, "Join code").click();
  await pressAndConfirm(page, "Make a new code");
  await page.getByText(code, { exact: true }).waitFor({ state: "hidden" });
  await shown(page, (await detail()).code);

  await link(page.getByRole("main"), "Labs").click();
  await link(page, "Assign another lab").click();
  await button(page, "Spin the Wheel lab").click();
  await button(page, "Assign to the class").click();
  await link(page, "Edit the lab").click();
  expect((await detail()).assignments).toHaveLength(2);
  await pressAndConfirm(page, "Unassign");
  await link(page, "Vowels").waitFor();
  await expect.poll(() => link(page, "Spin the Wheel lab").count()).toBe(0);

  await link(page, "Settings").click();
  await page.getByLabel("Class name").fill("Old class");
  await button(page, "Rename").click();
  await page.getByLabel("Type “Old class”").fill("Old");
  await button(page, "Delete the class").click();
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Type “Old class”").fill("Old class");
  await pressAndConfirm(page, "Delete the class");
  await shown(page, "Start with a class");
});

test("an assistant's page follows the lab until it is unassigned, which first names what would go", async () => {
  const { id, at, instructor, assistant, students } = await assigned(classroom);
  const place = { class: id, lab: at.assignment };
  const watching = await signedIn(assistant, { ...place, view: "marks" });
  await shown(watching, "Students cannot see their marks yet");
  const file = { fileName: "lab.yaml", text: labText("due: { at: 2031-03-04 12:00, zone: UTC }") };
  await instructor.call("PATCH assignments/:assignment", at, { released: true, file });
  await shown(watching, "Students can see their marks");
  await shown(watching, /^Due .*\(UTC\)/);

  const page = await signedIn(instructor, { ...place, view: "edit" });
  const question = page.getByRole("alertdialog");
  await assistant.call(MARK, { ...at, student: students[0].id }, { edit: { total: 3 } });
  await button(page, "Unassign").click();
  await shown(question, "This deletes 1 manual mark, and");
  await assistant.call(MARK, { ...at, student: students[1].id }, { edit: { comment: "See me" } });
  await button(question, "Unassign").click();
  await shown(question, /Something changed.*1 manual mark and 1 comment/);
  await button(question, "Unassign").click();

  await shown(watching, "This assignment was not found");
  await watching.clock.install();
  await watching.reload();
  await shown(watching, "This assignment was not found");
  const asked = [];
  watching.on("request", (request) => asked.push(request.url()));
  await watching.clock.runFor(20_000);
  await link(watching, "See the class's labs").click();
  await shown(watching, "has assigned no lab yet");
  expect(asked.filter((url) => url.includes(at.assignment))).toEqual([]);
});

test("the spelling of a roster is asked for, and a namesake is offered", async () => {
  const { id, instructor } = await classroom.makeClass([]);
  await instructor.call(
    "POST classes/:class/roster",
    { class: id },
    { students: [{ name: "Sam Lee", lmsId: "1" }] },
  );
  const page = await signedIn(instructor, { class: id, view: "roster" });
  await choose(
    page,
    "Choose a file…",
    "class.csv",
    Buffer.from("Name,ID\nSam Lee,2\n\xCD\xF5\xCE\xB0,3\n", "latin1"),
  );
  await page.getByRole("radio", { name: "王伟" }).check();
  await page.getByRole("checkbox", { name: "Sam Lee 2" }).check();
  await button(page, "Add 2 students").click();
  await button(page, "王伟").waitFor();
  await button(page, "Sam Lee 2").waitFor();
});

test("the projector's address leads to joining, and a join link asks whoever is signed in", async () => {
  const [first, second] = [await classroom.makeClass([]), await classroom.makeClass([])];
  const projector = await signedIn(first.instructor, { class: first.id, view: "join" });
  const address = await projector
    .getByRole("region", { name: "For the projector" })
    .locator("strong")
    .innerText();
  await projector.goto(`/classroom/#join=${first.code}`);
  await shown(projector, "This link is for students");

  const page = await (await visitor({ ...LAPTOP, baseURL: classroom.url })).newPage();
  await page.goto(`http://${address}`);
  await shown(page, "Join your class");
  await button(page, "I have joined before").click();
  await page.getByLabel("Class code").fill(first.code);
  await page.getByLabel("Your name").fill("Nia");
  await button(page, "I am new").click();
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Join").click();
  await page.getByRole("heading", { name: first.name }).waitFor();

  await page.goto(`/classroom/#join=${second.code}`);
  await link(page, "Sign out and join").click();
  await shown(page, "You are signed out");
  await shown(page, "Join your class");
  expect(await page.getByLabel("Class code").inputValue()).toBe(second.code);
});
