import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { Pack } from "../../../core/exercises/pack.ts";
import { extensionLists, gradingLists } from "../../../core/grading/reports/lists.ts";
import { fetchLabPacks } from "../../lab/fetchLabPacks.ts";
import { Button } from "../../ui/Button.tsx";
import { confirmed } from "../../ui/confirmed.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { useSettled } from "../../ui/useSettled.ts";
import { ResultsView } from "../results/ResultsView.tsx";
import { Attempts } from "./Attempts.tsx";
import { Downloads } from "./Downloads.tsx";
import type { SavedGrading } from "./database.ts";
import { isUnsaved, keepGrading, setManual, showGrading } from "./gradings.ts";
import { Lists } from "./Lists.tsx";
import { Regrade } from "./Regrade.tsx";
import { RemovedRows } from "./RemovedRows.tsx";
import { change, takenBack } from "./steps.ts";

const NO_PACKS: ReadonlyMap<string, Pack> = new Map();

async function close(): Promise<void> {
  const question = "This grading is not saved. Close it, and lose whatever you have not downloaded?";
  if (!isUnsaved.peek() || (await confirmed(question, "Close the grading"))) await showGrading(undefined);
}

/** A graded class, with all that can be done to it. */
export function GradedClass({ grading }: { grading: SavedGrading }): JSX.Element {
  const { results } = grading;
  const { lab, students } = results;
  const loaded = useLoaded(
    () => fetchLabPacks(lab),
    Object.values(results.exercises)
      .map(({ hash }) => hash)
      .join(),
  );
  // Marks can be read and downloaded without the packs.
  const packs = loaded.value ?? NO_PACKS;
  const settled = useSettled(results);
  const lists = useMemo(() => [...gradingLists(settled), ...extensionLists(settled)], [settled]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The heading takes the focus only if the button that led here has gone.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <>
      <header class="grade-heading cluster">
        <h3 ref={heading} tabIndex={-1}>
          {lab.title}: {counted(students.length, "student")} graded
        </h3>
        <a class="button primary" href="#grade-downloads">
          Get the marks
        </a>
        <Button onClick={close}>Grade another class</Button>
      </header>
      <Regrade grading={grading} />
      {lists.some(([, items]) => items.length > 0) && (
        <section class="lab-card">
          <h3>Before you use the marks</h3>
          <Lists lists={lists} />
        </section>
      )}
      {loaded.failure && (
        <p class="lab-notice" role="alert">
          The lab's exercises could not be loaded, so similar work is not looked for. The marks are whole.{" "}
          <Button onClick={loaded.retry}>Try again</Button>
        </p>
      )}
      <ResultsView
        results={results}
        packs={packs}
        onManual={setManual}
        onAnswers={change}
        attempts={(row, leave) => <Attempts results={results} row={row} onLeave={leave} />}
      />
      <RemovedRows results={results} />
      <Downloads
        results={results}
        packs={packs}
        // An open gradebook would put back at once what was taken away.
        key={takenBack.value}
        onChange={(named) => change("Took names, times and extensions from the gradebook", named)}
        onMerge={(merged) => change("Merged the work that goes in one row of the gradebook", merged)}
        matches={grading.matches}
        onMatches={(matches) => keepGrading({ ...grading, matches })}
      />
    </>
  );
}
