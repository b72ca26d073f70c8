import { expect, test } from "vitest";
import { lateWarning } from "../../../src/web/classroom/student/lateWarning.ts";

const workOf = async (source: string) => ({ one: { source, packHash: "" } });
const receipt = (id, day, lateness, more = {}) => ({ id, receivedAt: `2026-11-0${day}`, lateness, ...more });
const warning = async (receipts, source) =>
  lateWarning(
    { lab: { exercises: [{ id: "one" }] }, receipts, latenessNow: "3 days late" },
    await workOf(source),
    workOf,
  );

test("code that came before is warned of only if it came later than the code that counts", async () => {
  const latest = receipt("b", 2, "On time", { counts: true });
  expect(await warning([latest, receipt("a", 1, "On time")], "a")).toBeUndefined();
  expect(await warning([latest, receipt("a", 1, "On time")], "c")).toContain("would be 3 days late");
  expect(await warning([latest, receipt("a", 1, "On time", { isSetAside: true })], "a")).toContain("3 days");

  const again = receipt("a", 5, "On time", { counts: true, firstReceivedAt: "2026-11-01" });
  const all = [again, receipt("b", 4, "1 day late"), receipt("a", 1, "On time")];
  expect(await warning(all, "b")).toContain("would be 1 day late");
});
