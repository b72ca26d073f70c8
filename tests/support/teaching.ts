import { readFileSync } from "node:fs";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { PASSWORD } from "./classroomPeople.ts";

type Within = Page | Locator | FrameLocator;
type Words = string | RegExp;

export const button = (within: Within, name: Words) => within.getByRole("button", { name, exact: true });
export const link = (within: Within, name: Words) => within.getByRole("link", { name, exact: true });
export const shown = (within: Within, text: Words) => within.getByText(text).first().waitFor();

/** Presses a button that asks for a file, and gives it this one. */
export async function choose(page: Page, label: string, name: string, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function downloaded(page: Page, label: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await download.path());
}

/** Presses a button that asks first, and then the button of the same name that goes ahead. */
export async function pressAndConfirm(page: Page, label: string) {
  await button(page, label).click();
  await button(page.getByRole("alertdialog"), label).click();
}

/** Signs in as a member of staff, and goes to this route of their pages. */
export async function signInToTeach(page: Page, name: string, route: Record<string, string>) {
  await page.goto("/classroom/teach/");
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Sign in").click();
  await page.waitForURL("**/teach/");
  await page.goto(`/classroom/teach/#${new URLSearchParams(route)}`);
}
