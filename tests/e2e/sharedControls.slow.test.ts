import { expect, test } from "vitest";
import { assigned } from "../support/assignments.ts";
import { axeFindings } from "../support/axe.ts";
import { useClassroom } from "../support/classroom.ts";
import { LAPTOP, useSite } from "../support/site.ts";
import { button, pressAndConfirm, shown, signInToTeach } from "../support/teaching.ts";

const classroom = useClassroom();
const { visitor } = useSite();

async function instructorAt(view: string) {
  const { id, code, instructor } = await assigned(classroom);
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await (await visitor({ ...LAPTOP, baseURL: classroom.url, permissions })).newPage();
  await signInToTeach(page, instructor.name, { class: id, view });
  return {
    page,
    code,
    question: page.getByRole("alertdialog"),
    focused: () => page.locator(":focus").innerText(),
    detail: () => instructor.call("GET classes/:class", { class: id }),
  };
}

test("a confirmation starts on Cancel, does nothing unless it is confirmed, and gives the focus back", async () => {
  const { page, question, focused, detail } = await instructorAt("people");
  const { members } = await detail();
  const remove = "Remove from the class";
  await button(page, "Bo Chen").click();

  for (const key of ["Escape", "Enter"]) {
    await button(page, remove).click();
    await shown(question, "Remove Bo Chen? This deletes");
    expect(await question.getByRole("button").allInnerTexts()).toEqual(["Cancel", remove]);
    expect(await focused()).toBe("Cancel");
    await page.keyboard.press(key);
    await question.waitFor({ state: "detached" });
    expect(await focused()).toBe(remove);
  }

  await button(page, remove).click();
  expect(await axeFindings(page)).toEqual([]);
  // Only the second half of a double click.
  await button(question, remove).dispatchEvent("click", { detail: 2 });
  expect(await question.isVisible()).toBe(true);

  await page.goBack();
  await expect.poll(() => page.locator("dialog").count()).toBe(0);
  expect(await focused()).toBe("Bo Chen");
  expect((await detail()).members).toEqual(members);
});

test("an action runs once however often it is pressed, and says why it failed", async () => {
  const { page } = await instructorAt("settings");
  const reply = Promise.withResolvers<void>();
  let renames = 0;
  await page.route("**/api/classes/*", async (route) => {
    if (route.request().method() !== "PATCH") return route.continue();
    renames++;
    await reply.promise;
    await route.fulfill({ status: 409, json: { error: "That name is taken." } });
  });
  const name = page.getByLabel("Class name");
  await name.fill("Year 11");
  for (let presses = 0; presses < 3; presses++) await name.press("Enter");
  expect(await button(page, "Rename").getAttribute("aria-disabled")).toBe("true");
  reply.resolve();
  await shown(page.getByRole("alert"), "That name is taken.");
  expect([renames, await name.inputValue()]).toEqual([1, "Year 11"]);
});

test("a link is said to be copied only until it changes", async () => {
  const { page, code } = await instructorAt("join");
  await button(page, "Copy link").click();
  await shown(page, "Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`#join=${code}`);
  await pressAndConfirm(page, "Make a new code");
  await page.getByText("Copied.").waitFor({ state: "detached" });
});
