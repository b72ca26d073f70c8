import { expect, test, vi } from "vitest";
import { scratch } from "./command.ts";
import { withReportCache } from "./reportCache.ts";

test("a report is reused only for the same pack and source, and a fault never", async () => {
  const check = vi.fn(async (pack, source) => ({ verdict: source, checks: pack.checks }));
  const cached = withReportCache(check, scratch().folder);
  const [pack, edited] = ["old", "new"].map((checks) => ({ id: "a/b", checks }));
  for (const _ of ["first", "again"]) {
    expect(await cached(pack, "pass")).toEqual({ verdict: "pass", checks: "old" });
    expect(await cached(pack, "fail")).toEqual({ verdict: "fail", checks: "old" });
    expect(await cached(edited, "pass")).toEqual({ verdict: "pass", checks: "new" });
    expect(check).toHaveBeenCalledTimes(3);
  }
  await cached(pack, "fault");
  await cached(pack, "fault");
  expect(check).toHaveBeenCalledTimes(5);
});
