import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import { counted } from "../../../core/base/words.ts";
import {
  type FilledGradebook,
  type FillOptions,
  fillGradebook,
} from "../../../core/grading/gradebook/fill.ts";
import type { Confirmed } from "../../../core/grading/gradebook/match.ts";
import { rowLabel } from "../../../core/grading/gradebook/matchLists.ts";
import type { Gradebook } from "../../../core/grading/gradebook/read.ts";
import { withRoster } from "../../../core/grading/gradebook/roster.ts";
import { withMatchesMerged } from "../../../core/grading/gradebook/sameStudent.ts";
import { filledLists, MOODLE_IMPORT, nameMatchText } from "../../../core/grading/gradebook/wording.ts";
import type { HandMatches, Results } from "../../../core/grading/results.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { useSettled } from "../../ui/useSettled.ts";
import { Lists } from "./Lists.tsx";
import { MatchByHand } from "./MatchByHand.tsx";

export interface GradebookProps {
  results: Results;
  /** A gradebook gave names, times or extensions. The caller keeps them, and passes the results back. */
  onChange(results: Results): void;
  /** Rows that are one student's were merged. Absent where rows cannot be. */
  onMerge?(results: Results): void;
  matches: HandMatches | undefined;
  onMatches(matches: HandMatches): void;
}

type Props = GradebookProps & { book: Gradebook };

function attempt(
  book: Gradebook,
  results: Results,
  options: FillOptions,
): { filled?: FilledGradebook; problem?: string } {
  try {
    return { filled: fillGradebook(book, results, options) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

const rosterOf = ({ students }: Results): string =>
  JSON.stringify(
    students.map(({ student, arrival, extendedTo }) => [student.name, student.members, arrival, extendedTo]),
  );

export function FillGradebook({
  book,
  results: latest,
  onChange,
  onMerge,
  matches,
  onMatches,
}: Props): JSX.Element {
  const results = useSettled(latest);
  const [columns, setColumns] = useState<FillOptions>({});
  const confirmed = matches?.[book.lms];
  const options = useMemo(() => ({ ...columns, confirmed }), [columns, confirmed]);
  const [checkedNames, setCheckedNames] = useState<string[]>([]);
  const { filled, problem } = useMemo(() => attempt(book, results, options), [book, results, options]);

  // The gradebook's names and times go into the results, again after each regrade. The download waits for them.
  const named = useMemo(() => filled && withRoster(results, book, options), [filled]);
  const lacksRoster = useMemo(() => named && rosterOf(named) !== rosterOf(results), [named]);
  const isSettled = results === latest;
  useEffect(() => {
    if (named && lacksRoster && isSettled) onChange(named);
  }, [named]);

  const byName = filled?.toConfirm.map((one) => `${one.name}: ${nameMatchText(one)}`) ?? [];
  const areNamesChecked = byName.every((match) => checkedNames.includes(match));

  /** Work that is merged needs no match of its own. */
  function match(chosen: Confirmed): void {
    const merged = onMerge ? withMatchesMerged(latest, book, { ...options, confirmed: chosen }) : latest;
    const keys = new Set(merged.students.map(({ student }) => student.key));
    const isMerged = (key: string): boolean =>
      !keys.has(key) && latest.students.some(({ student }) => student.key === key);
    onMatches({
      ...matches,
      [book.lms]: Object.fromEntries(Object.entries(chosen).filter(([key]) => !isMerged(key))),
    });
    if (merged !== latest) onMerge?.(merged);
  }

  const chooser = (name: "column" | "commentColumn", label: string, shown = ""): JSX.Element => (
    <label class="lab-field">
      {label}
      <select
        value={shown}
        onChange={(event) => setColumns({ ...columns, [name]: event.currentTarget.value })}
      >
        <option value="">Choose a column</option>
        {book.columns.map((column) => (
          <option key={column}>{column}</option>
        ))}
      </select>
    </label>
  );

  return (
    <>
      <div class="grade-fields">
        {book.columns.length > 0 &&
          chooser("column", "Column for the marks", filled?.column ?? options.column)}
        {book.lms === "moodle" &&
          !book.headers.includes("Feedback comments") &&
          chooser("commentColumn", "Column for your comments", options.commentColumn)}
      </div>
      <LiveNotice>{problem}</LiveNotice>
      {filled && (
        <>
          <Lists lists={filledLists(filled, results, ["Matched by name alone", byName])} />
          {onMerge &&
            filled.sharing.map(({ rowId, name, students }) => (
              <div key={rowId} class="lab-row">
                <Button
                  onClick={() =>
                    match({ ...confirmed, ...Object.fromEntries(students.map((key) => [key, rowId])) })
                  }
                >
                  These are all {rowLabel({ id: rowId, name })}: merge them
                </Button>
              </div>
            ))}
          <MatchByHand book={book} results={results} options={options} onChange={match} />
          {byName.length > 0 && (
            <Tick
              class="grade-tick"
              isOn={areNamesChecked}
              onChange={(isOn) => setCheckedNames(isOn ? byName : [])}
            >
              I have checked the students who were matched by name alone.
            </Tick>
          )}
          <div class="lab-row">
            <Button
              isPrimary
              disabled={!areNamesChecked || lacksRoster || !isSettled || filled.filled === 0}
              onClick={() => download(filled.fileName, new Uint8Array(filled.bytes))}
            >
              Download the filled gradebook
            </Button>
            <span class="lab-small" aria-live="polite">
              {counted(filled.filled, "mark")} in “{filled.column}”.
              {filled.filled === 0 && " There is nothing to import."}
            </span>
          </div>
          {book.lms === "moodle" && filled.filled > 0 && <p class="lab-small">{MOODLE_IMPORT}</p>}
        </>
      )}
    </>
  );
}
