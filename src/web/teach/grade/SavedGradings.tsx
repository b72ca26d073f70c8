import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import { counted } from "../../../core/base/words.ts";
import { Button } from "../../ui/Button.tsx";
import { confirmed } from "../../ui/confirmed.tsx";
import { href } from "../../ui/href.ts";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { PickFiles } from "../../ui/PickFiles.tsx";
import { fileText } from "../../ui/readFile.ts";
import { timeText } from "../../ui/timeText.ts";
import type { Summary } from "./database.ts";
import { keepNew, removeGrading, savedGradings, showGrading } from "./gradings.ts";

const MOST_BYTES = 200_000_000;

async function openFile(file: File): Promise<void> {
  const text = await fileText(file, MOST_BYTES, "If it is a zip, unzip it first.");
  const { readResults } = await import("../../../core/grading/resultsFile.ts");
  keepNew(readResults(text, file.name));
}

export function SavedGradings({ disabled }: { disabled: boolean }): JSX.Element {
  const [problem, setProblem] = useState("");
  const complain = (error: unknown): void => setProblem(messageOf(error));

  function row({ id, title, students, savedAt }: Summary): JSX.Element {
    const about = `${counted(students, "student")}, ${timeText(savedAt)}`;
    const question = `Delete “${title}” (${about}) from this browser? Your manual marks and comments go with it.`;
    return (
      <li key={id}>
        <span>
          <strong>{title}</strong> <span class="lab-small">{about}</span>
        </span>
        <Button aria-label={`Open ${title}, ${about}`} onClick={() => showGrading(id).catch(complain)}>
          Open
        </Button>
        <Button
          isQuiet
          aria-label={`Delete ${title}, ${about}`}
          onClick={async () => (await confirmed(question, "Delete")) && removeGrading(id)}
        >
          Delete
        </Button>
      </li>
    );
  }

  return (
    <fieldset class="lab-card grade-saved" disabled={disabled} aria-labelledby="grade-saved">
      <h3 id="grade-saved">Saved gradings</h3>
      {savedGradings.value.length > 0 && <ul>{savedGradings.value.map(row)}</ul>}
      <p class="lab-small">
        Each class that you grade is kept in this browser. On a shared computer,{" "}
        <a href={href("/work/")}>save them all to a file and clear</a> when you finish.
      </p>
      <div class="lab-row">
        <PickFiles
          label="Open a results file…"
          onFiles={([file]) => file && openFile(file).catch(complain)}
        />
      </div>
      <LiveNotice>{problem}</LiveNotice>
    </fieldset>
  );
}
