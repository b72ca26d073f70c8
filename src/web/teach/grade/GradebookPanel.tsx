import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { Gradebook } from "../../../core/grading/gradebook/read.ts";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { PickFiles } from "../../ui/PickFiles.tsx";
import { fileBytes } from "../../ui/readFile.ts";
import type { FillGradebook, GradebookProps } from "./FillGradebook.tsx";

interface Opened {
  book?: Gradebook;
  /** Loaded with the file, since it needs the same heavy libraries. */
  Fill?: typeof FillGradebook;
  problem?: string;
}

export function GradebookPanel(props: GradebookProps): JSX.Element {
  const [{ book, Fill, problem }, setOpened] = useState<Opened>({});

  async function open(file: File): Promise<void> {
    // The columns that were chosen for one file must not carry over to the next.
    setOpened({});
    try {
      const [{ readGradebook }, { FillGradebook: Fill }] = await Promise.all([
        import("../../../core/grading/gradebook/read.ts"),
        import("./FillGradebook.tsx"),
      ]);
      setOpened({ book: readGradebook(await fileBytes(file), file.name), Fill });
    } catch (error) {
      setOpened({ problem: messageOf(error) });
    }
  }

  return (
    <section class="lab-card" aria-labelledby="grade-gradebook">
      <h3 id="grade-gradebook">Fill in your gradebook</h3>
      <p>
        Export it from Canvas, Blackboard or Brightspace, or download Moodle's grading worksheet. You get the
        same file back with the marks in it.
      </p>
      <div class="lab-row">
        <PickFiles label="Choose the export…" onFiles={([file]) => file && open(file)} />
        <span class="lab-small" aria-live="polite">
          {book && `${book.fileName}, from ${book.format.title}`}
        </span>
      </div>
      <LiveNotice>{problem}</LiveNotice>
      {book && Fill && <Fill {...props} book={book} />}
    </section>
  );
}
