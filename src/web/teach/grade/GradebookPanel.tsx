import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import { type Gradebook, readGradebook } from "../../../core/grading/gradebook/read.ts";
import type { Results } from "../../../core/grading/results.ts";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { PickFiles } from "../../ui/PickFiles.tsx";
import { bytesOf } from "./bytesOf.ts";
import { FillGradebook } from "./FillGradebook.tsx";
import type { MatchProps } from "./handMatches.ts";

export function GradebookPanel(
  props: MatchProps & { results: Results; onChange(results: Results): void },
): JSX.Element {
  const [{ book, problem }, setOpened] = useState<{ book?: Gradebook; problem?: string }>({});

  async function open(file: File): Promise<void> {
    // The columns that were chosen for one file must not carry over to the next.
    setOpened({});
    try {
      setOpened({ book: readGradebook(await bytesOf(file), file.name) });
    } catch (error) {
      setOpened({ problem: messageOf(error) });
    }
  }

  return (
    <section class="lab-card" aria-labelledby="grade-gradebook">
      <h3 id="grade-gradebook">Fill in your gradebook</h3>
      <p>
        Export it from Canvas, Blackboard or Brightspace, or download Moodle's grading worksheet. You get the
        same file back with the marks in it, ready to import.
      </p>
      <div class="lab-row">
        <PickFiles label="Choose the export…" onFiles={([file]) => file && open(file)} />
        <span class="lab-small" aria-live="polite">
          {book && `${book.fileName}, from ${book.format.title}`}
        </span>
      </div>
      <LiveNotice>{problem}</LiveNotice>
      {book && <FillGradebook {...props} book={book} />}
    </section>
  );
}
