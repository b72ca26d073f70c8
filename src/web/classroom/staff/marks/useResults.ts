import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { withEdit } from "../../../../core/grading/manualEdit.ts";
import type { StudentResult } from "../../../../core/grading/results.ts";
import type { Routes } from "../../../../core/protocol/routes.ts";
import { call } from "../../api/call.ts";
import { type Fetched, useFetched } from "../parts/useFetched.ts";
import { beforeReading, editKey, edits, hasUnsavedMarks, type MarkEdits } from "./edits.ts";

const EVERY_MS = 3000;

export type ResultsReply = Routes["GET assignments/:assignment/results"]["reply"];

/** The server's marks, kept up to date, with whatever has been typed since on top. */
export function useResults(assignment: string): Fetched<ResultsReply> {
  const params = { assignment };
  const latest = useFetched(() => call("GET assignments/:assignment/stamp", params), EVERY_MS);
  const { value, error, refresh } = useFetched(async () => {
    const reading = beforeReading(assignment);
    const { stamp } = await call("GET assignments/:assignment/stamp", params);
    return { stamp, reading, graded: await call("GET assignments/:assignment/results", params) };
  });
  useLayoutEffect(() => value?.reading.forget(), [value]);

  // A whole class's results are megabytes, so they are asked for only when they have changed, and typing has paused.
  const isAsking = useRef(false);
  useEffect(() => {
    const isStale = value && latest.value && latest.value.stamp !== value.stamp;
    if (!isStale || isAsking.current || hasUnsavedMarks.peek()) return;
    isAsking.current = true;
    void refresh().then(() => {
      isAsking.current = false;
    });
  }, [latest.value]);

  const edited = useMemo(() => new WeakMap<MarkEdits, StudentResult>(), [value]);
  const typed = edits.value;
  const graded = useMemo(() => {
    if (!value) return undefined;
    const { results } = value.graded;
    const students = results.students.map((result) => {
      const theirs = typed.get(editKey(assignment, result.student.key));
      if (!theirs) return result;
      // The reading may hold some of the others too. Made one by one, each replaces the text of the one before.
      const since = theirs.changes.flatMap((change) => (value.reading.holds(change) ? [] : change.edit));
      const withTyped = edited.get(theirs) ?? { ...result, manual: since.reduce(withEdit, result.manual) };
      edited.set(theirs, withTyped);
      return withTyped;
    });
    return { ...value.graded, results: { ...results, students } };
  }, [value, typed]);

  return { value: graded, error: error ?? latest.error, refresh };
}
