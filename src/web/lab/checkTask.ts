import type { Report } from "../../core/checks/report.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { TaskReview } from "../../core/work/table.ts";
import { check } from "../engine/client.ts";
import { askLanguage } from "../engine/language/client.ts";
import { fetchPack } from "../engine/packs.ts";
import { fetchLabPacks } from "./fetchLabPacks.ts";
import type { LabTask } from "./labView.ts";
import { draftOf } from "./labWork.ts";
import { latestCheck, needsReview } from "./standing.ts";

/** Reviews the types and the style just as the grader will. */
async function reviewOf(lab: Lab, task: LabTask, source: string, report: Report): Promise<TaskReview> {
  const [{ amongOthers }, packs, pack] = await Promise.all([
    import("../../core/grading/evaluate.ts"),
    fetchLabPacks(lab),
    fetchPack(task.id),
  ]);
  const { typeErrors, style, unread, skipped } = await askLanguage((service) =>
    service.withReview(amongOthers(pack, [...packs.values()]), source, report),
  );
  return { typeErrors: typeErrors.map(({ line, message }) => ({ line, message })), style, unread, skipped };
}

/** Saves a verdict for the provisional total. It rejects if the type checker is needed and cannot be fetched. */
export async function recordCheck(lab: Lab, task: LabTask, source: string, report: Report): Promise<void> {
  const latest = latestCheck(lab, task);
  const checked = { source, packHash: task.packHash, score: report.score, review: undefined };
  latest.set(checked);
  if (!needsReview(lab, task)) return;
  const review = await reviewOf(lab, task, source, report);
  if (latest.get()?.source === source) latest.set({ ...checked, review });
}

/** Checks what is in a task's editor, for the total alone. Gives the text that it checked. */
export async function checkTask(lab: Lab, task: LabTask): Promise<string> {
  const draft = draftOf(lab, task);
  const source = draft.source();
  const report = await check(await fetchPack(task.id), source);
  if (report.verdict === "fault") throw new Error(`The check of “${task.title}” could not finish.`);
  if (draft.source() === source) await recordCheck(lab, task, source, report);
  return source;
}
