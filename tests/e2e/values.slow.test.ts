import { expect, test } from "vitest";
import { writeLiteral } from "../../src/core/checks/cases/literal.ts";
import { labToFragment } from "../../src/core/labs/link.ts";
import { axeFindings, cutOff } from "../support/axe.ts";
import { inlineLab } from "../support/inlineLab.ts";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { open } = useSite();

test("one wrong cell of a tall board is marked in a table that fits a phone", async () => {
  const [{ id }] = inlineLab.own;
  const cases = [{ returns: writeLiteral(Array(40).fill(Array(15).fill(0))) }];
  const own = [{ id, title: "A board", task: "Write `board`.", starter: "", function: "board", cases }];
  const link = labToFragment({ ...inlineLab, exercises: [{ id, points: 1 }], own });
  const page = await open(`/labs/#${link}`, { ...TABLET, viewport: { width: 390, height: 844 } });
  await workbench(page).check(`function board() {
    const rows = Array.from({ length: 40 }, () => Array(15).fill(0));
    rows[31][12] = 7;
    return rows;
  }`);
  const got = page.getByRole("table", { name: /^Got/ });
  const row = got.getByRole("row").filter({ has: page.getByRole("rowheader", { name: "Row 31" }) });
  expect(await row.getByRole("cell", { name: "Different: 7" }).count()).toBe(1);
  expect(await got.locator("mark").count()).toBe(1);
  expect([await axeFindings(page, ".wb-failure"), await cutOff(page)]).toEqual([[], []]);
});
