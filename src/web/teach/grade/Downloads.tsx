import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { Pack } from "../../../core/exercises/pack.ts";
import { questionsOn } from "../../../core/grading/manualMarks.ts";
import { gradesCsv } from "../../../core/grading/reports/gradesCsv.ts";
import { RESULTS_FILE } from "../../../core/grading/reports/reportFiles.ts";
import { writeResults } from "../../../core/grading/resultsFile.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { useJob } from "../../ui/useJob.ts";
import { useSettled } from "../../ui/useSettled.ts";
import type { GradebookProps } from "./FillGradebook.tsx";
import { GradebookPanel } from "./GradebookPanel.tsx";
import { reportsZip } from "./reportsZip.ts";
import "../../ui/forms.css";
import "./grade.css";

type Props = GradebookProps & { packs: ReadonlyMap<string, Pack> };

/** Every way to take the marks away. It stores nothing, so any page with results can show it. */
export function Downloads({ results, packs, ...forGradebook }: Props): JSX.Element {
  const { isBusy, problem, start } = useJob();
  const settled = useSettled(results);
  const held = useMemo(
    () => settled.students.filter((row) => questionsOn(settled.lab, row).length > 0).length,
    [settled],
  );
  const message = isBusy ? "Making the reports…" : problem && `The reports could not be made. ${problem}`;
  const whole = { ...results, matches: forGradebook.matches };
  const saveReports = (): void =>
    start(async () =>
      download(`${results.lab.id}-reports.zip`, await reportsZip(whole, packs), "application/zip"),
    );

  const files: [label: string, about: string, save: () => void][] = [
    [
      "Download grades.csv",
      "A row for each student, for any spreadsheet. Use it for Google Classroom.",
      () => download("grades.csv", gradesCsv(results), "text/csv"),
    ],
    [
      "Download all reports",
      "A zip with a feedback page for each student, and one for the class.",
      saveReports,
    ],
    [
      `Download ${RESULTS_FILE}`,
      "Your backup, since a browser may erase what it saves. Open it on the Teach page of any computer to carry on.",
      () => download(RESULTS_FILE, writeResults(whole), "application/json"),
    ],
  ];

  return (
    <div class="grade-downloads stack" id="grade-downloads">
      <section class="lab-card">
        <h3>Download the marks</h3>
        {held > 0 && (
          <p class="lab-notice">
            These files will have no total for {counted(held, "student")} until you{" "}
            <button
              type="button"
              class="graded-link"
              onClick={() => document.getElementById("graded-questions")?.focus()}
            >
              confirm their manual marks
            </button>
            .
          </p>
        )}
        {files.map(([label, about, save]) => (
          <p key={label} class="grade-file">
            <Button onClick={save}>{label}</Button>
            <span class="lab-small">{about}</span>
          </p>
        ))}
        <LiveNotice>{message}</LiveNotice>
      </section>
      <GradebookPanel results={results} {...forGradebook} />
    </div>
  );
}
