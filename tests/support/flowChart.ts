import { RIGHT_LABELS } from "../../src/web/lesson/pictures/rules/gaps.ts";

/** Puts labels into the empty boxes of the Bagels flow chart, and tries it. */
export async function fillChart(within, labels = RIGHT_LABELS) {
  for (const [at, label] of labels.entries()) await within.getByRole("combobox").nth(at).selectOption(label);
  await within.getByRole("button", { name: "Try my chart" }).click();
}
