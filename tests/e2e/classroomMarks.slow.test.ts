import { expect, test } from "vitest";
import { TOTAL } from "../../src/core/grading/manualMarks.ts";
import { labText, RIGHT, WRONG } from "../support/assignments.ts";
import { useClassroom } from "../support/classroom.ts";
import { markedLab, setReceivedAt } from "../support/markedLab.ts";
import { LAPTOP, useSite } from "../support/site.ts";
import { button, choose, downloaded, link, shown, signInToTeach } from "../support/teaching.ts";

const classroom = useClassroom(["--workers", "1"]);
const { visitor } = useSite();
const PAST = "due: { at: 2020-03-10 12:00, zone: UTC }\n";

const newPage = async () => (await visitor({ ...LAPTOP, baseURL: classroom.url })).newPage();

async function marksPage({ instructor, id, at }) {
  const page = await newPage();
  await signInToTeach(page, instructor.name, { class: id, lab: at.assignment, view: "marks" });
  return page;
}

test("a colleague's comment arrives without moving the caret, and a lost reply repeats nothing", async () => {
  const lab = await markedLab(classroom);
  const [ada] = lab.students;
  const page = await marksPage(lab);
  await button(page, /^Ada Lovelace/).click();
  const comment = page.getByLabel("Comment for the student");
  const stored = async () => (await lab.row(ada)).manual.comment;

  await page.route("**/students/*", (route) => route.fetch().then(() => route.abort()));
  await comment.pressSequentially("Nea");
  await shown(page.getByRole("dialog"), "Your marks are not saved yet");
  await lab.mark(ada, { edit: { comment: "See me.", commentWas: "" } });
  await page.keyboard.type("rly");
  await page.unrouteAll({ behavior: "wait" });
  await expect.poll(() => comment.inputValue()).toBe("Nearly\nSee me.");
  await page.keyboard.type(" there.");
  await expect.poll(stored).toBe("Nearly there.\nSee me.");

  await comment.fill("x".repeat(20_001));
  await shown(page.getByRole("dialog"), "A comment can have 20000 characters at most.");
  await comment.fill("Short.");
  await expect.poll(stored).toBe("Short.");
});

test("marks are confirmed, extensions are listed, and a move is put back after a reload", async () => {
  const lab = await markedLab(classroom, labText(PAST, 20), ["Ada Lovelace", "Bo Chen", "Cy Diaz"]);
  const [ada, bo, cy] = lab.students;
  await lab.handIn(ada, RIGHT);
  await lab.handIn(bo, WRONG);
  for (const student of [ada, bo]) await lab.mark(student, await lab.typed(student, TOTAL, 19));
  await lab.mark(cy, { edit: { comment: "Come and see me." } });
  await lab.replace(labText(PAST, 50));
  const page = await marksPage(lab);
  const dialog = page.getByRole("dialog").or(page.getByRole("alertdialog"));

  await button(page, "Release feedback").click();
  await shown(dialog, "Ada Lovelace and Bo Chen will see no total");
  await shown(dialog, "The deadline has passed, but students can still hand in");
  await button(dialog, "Release feedback").click();
  await button(page, "Scale both").click();
  await expect
    .poll(async () => [(await lab.row(ada)).total, (await lab.row(bo)).total])
    .toEqual([47.5, 47.5]);

  await page.getByText("Extensions (0)").click();
  await choose(
    page,
    "Extensions file…",
    "late.csv",
    "student,due\nBo Chen,2020-03-12 12:00\nZed,2020-03-12 12:00\n",
  );
  await shown(page, "“Zed” matches no student in this class.");
  await page.getByLabel("Student's name or id").fill("Ada Lovelace");
  await page.getByLabel("Their deadline").fill("2020-03-13T12:00");
  await button(page, "Give the extension").click();
  await shown(page, "Extensions (2)");
  await button(page, "Remove: the extension for Bo Chen").click();
  await shown(page, "Extensions (1)");

  await button(page, /^Ada Lovelace/).click();
  await button(page, "Their hand-ins and extension").click();
  await shown(dialog, "Automatic total: 50 out of 50.");
  await dialog.getByText("Move work to another student").click();
  await dialog.getByLabel("Whose it is").selectOption({ label: bo.name });
  await button(dialog, "Move").click();
  await shown(dialog, "Moved to Bo Chen.");
  await page.reload();
  await button(dialog, /^Move back/).click();
  await button(dialog, /^Set aside/).click();
  await shown(dialog, "None of these counts.");
  await button(dialog, /^Put back/).click();
  await shown(dialog, "This one counts");
  expect(await lab.row(ada)).toMatchObject({ total: 47.5, extendedTo: "2020-03-13T12:00", remarks: [] });

  const home = await newPage();
  await home
    .context()
    .addCookies([...cy.cookies].map(([name, value]) => ({ name, value, url: classroom.url })));
  await home.goto("/classroom/");
  await shown(home, "You have no mark for this lab.");
  await link(home, "Read the comment").click();
  await home.frameLocator("iframe").getByText("Come and see me.").waitFor();
});

test("a Moodle worksheet's extension is stored before the download, and stays removed until it is asked for", async () => {
  const lab = await markedLab(classroom, labText(`${PAST}late: { percentPerDay: 25 }`), ["Ada Lovelace"]);
  const [ada] = lab.students;
  await setReceivedAt(classroom, (await lab.handIn(ada, RIGHT)).id, "2020-03-11T10:00:00.000Z");
  expect((await lab.row(ada)).total).toBe(3);
  const page = await marksPage(lab);
  const worksheet = (day) =>
    choose(
      page,
      "Choose the export…",
      "Grades.csv",
      `Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\nParticipant 1,Ada Lovelace,"No submission - Extension granted until: ${day} March 2020, 12:00 PM",,4.00,\n`,
    );
  const download = button(page, "Download the filled gradebook");
  const stored = async () => (await lab.row(ada)).extendedTo;

  const saving = Promise.withResolvers();
  await page.route("**/extensions", (route) => saving.promise.then(() => route.continue()));
  await worksheet("Friday, 13");
  await page.getByLabel("I have checked the students").check();
  expect(await download.isDisabled()).toBe(true);
  saving.resolve();
  expect(String(await downloaded(page, "Download the filled gradebook"))).toMatch(/PM",4(\.00)?,4\.00/);
  expect(await stored()).toBe("2020-03-13T12:00");

  await page.getByText("Extensions (1)").click();
  await button(page, "Remove: the extension for Ada Lovelace").click();
  await shown(page, "an extension for Ada Lovelace that was removed here");
  expect([await stored(), await download.isDisabled()]).toEqual([undefined, true]);
  await button(page, "Use the gradebook's dates").click();
  await expect.poll(() => download.isEnabled()).toBe(true);

  await worksheet("Thursday, 12");
  await shown(page, "that is later here");
  expect(await stored()).toBe("2020-03-13T12:00");
  await button(page, "Use the gradebook's dates").click();
  await expect.poll(stored).toBe("2020-03-12T12:00");
});
