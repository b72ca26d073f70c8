import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../core/base/words.ts";
import { readState } from "../storage/classroomState.ts";
import { UndoOpening } from "../storage/UndoOpening.tsx";
import { Button } from "../ui/Button.tsx";
import { href } from "../ui/href.ts";
import { PickFiles } from "../ui/PickFiles.tsx";
import { useHydrated } from "../ui/useHydrated.ts";
import { useBackup } from "./useBackup.ts";
import "../ui/forms.css";
import "./workFile.css";

/** Carries all of one person's work between browsers, in one file. */
export function WorkFile(): JSX.Element {
  const isHydrated = useHydrated();
  const [withGradings, setWithGradings] = useState(false);
  const backup = useBackup(withGradings);
  const { waiting, cleared, gradingsHere } = backup;
  const isInClass = isHydrated && readState("owner") !== undefined;

  const action = (name: string, onClick: () => void): JSX.Element => (
    <Button disabled={!isHydrated} onClick={onClick}>
      {name}
    </Button>
  );

  return (
    <div class="work-file">
      <div>
        {action("Save to a file", backup.save)}
        {isInClass ? (
          <a class="button" href={href("/classroom/#sign-out")}>
            Sign out and clear
          </a>
        ) : (
          action("Save to a file and clear", backup.saveAndClear)
        )}
        <PickFiles label="Open a file" accept=".json" onFiles={([file]) => file && backup.open(file)} />
      </div>
      {gradingsHere > 0 && (
        <label>
          <input type="checkbox" checked={withGradings} onChange={() => setWithGradings(!withGradings)} />
          <span>
            <strong>I am the teacher: include the {counted(gradingsHere, "saved grading")}.</strong> The file
            will then hold students' names, work and marks, so keep it private.
          </span>
        </label>
      )}
      <p role="status">{backup.message}</p>
      {backup.clues && (
        <ul>
          {backup.clues.map((clue) => (
            <li key={clue}>{clue}</li>
          ))}
        </ul>
      )}
      <div>
        {waiting && action(isInClass ? "It is mine: add it" : "Both are mine: merge them", backup.merge)}
        {waiting && !isInClass && action("No: move the work here to a file", backup.swap)}
        {waiting && action("Cancel", () => backup.say("Nothing was changed."))}
        {cleared && action("No file? Put the work back", () => backup.putBack(cleared))}
      </div>
      {!waiting && <UndoOpening onUndo={backup.say} />}
    </div>
  );
}
