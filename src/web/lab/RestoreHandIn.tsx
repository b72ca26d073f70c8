import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../core/base/words.ts";
import { type HandIn, readHandIn } from "../../core/labs/handIn.ts";
import type { Records } from "../../core/work/record.ts";
import { readState } from "../storage/classroomState.ts";
import { mergeFile, swapWork } from "../storage/openWork.ts";
import { UndoOpening } from "../storage/UndoOpening.tsx";
import { Button } from "../ui/Button.tsx";
import { LiveNotice } from "../ui/LiveNotice.tsx";
import { OpenFile } from "../ui/OpenFile.tsx";
import type { LabView } from "./labView.ts";
import { holdsOtherWork, isKeyOfLab, recordsIn, studentName } from "./labWork.ts";

interface Props {
  view: LabView;
  isAssigned: boolean;
  /** The work on the page is now another person's, so results and undo lists must go. */
  onSwap(): void;
}

interface Opened {
  name: string;
  handIn: HandIn;
}

interface Said {
  message: string;
  /** A file that waits for a decision about the work already here. */
  waiting?: Opened;
  /** What was cleared, in case its download was cancelled. It goes with the page. */
  cleared?: Records;
}

function summaryOf({ tasks }: LabView, { name, work }: HandIn): string {
  const others = Object.keys(work).filter((id) => !tasks.some((task) => task.id === id));
  const restored = counted(Object.keys(work).length - others.length, "task");
  const left = others.length > 0 ? ` Left out, as this lab does not ask for it: ${others.join(", ")}.` : "";
  return `The work of ${name} is back: ${restored}.${left}`;
}

/** Carries on from a hand-in that was saved on another computer. */
export function RestoreHandIn({ view, isAssigned, onSwap }: Props): JSX.Element {
  const { lab } = view;
  const [{ message, waiting, cleared }, say] = useState<Said>({ message: "" });

  function merge(file: Opened, more = ""): void {
    mergeFile(file.name, recordsIn(view, file.handIn));
    say({ message: summaryOf(view, file.handIn) + more });
  }

  function open(text: string, fileName: string): void {
    const handIn = readHandIn(text);
    if (!handIn)
      throw new Error(`${fileName} is not a hand-in. Look for the file that “Download hand-in” saved.`);
    if (handIn.lab.id !== lab.id) {
      throw new Error(`${fileName} is for another lab, “${handIn.lab.title}”. Open it on that lab's page.`);
    }
    const file = { name: fileName, handIn };
    const owner = readState("owner");
    if (owner) {
      const message = `This file has the name ${handIn.name}. Its work will go into the account of ${owner.name}. Is it your own?`;
      say({ message, waiting: file });
    } else if (holdsOtherWork(view, handIn)) askWhose(file);
    else merge(file);
  }

  function askWhose(file: Opened): void {
    const owner = studentName(lab).get()?.trim();
    const named = owner ? `, under the name ${owner}` : "";
    const message = `This file has the name ${file.handIn.name}. This browser already has work for this lab${named}. Are both yours?`;
    say({ message, waiting: file });
  }

  function swap(records: Records, message: string): void {
    const { fileName, taken } = swapWork(records, (key) => isKeyOfLab(lab, key));
    say({ message: `${message} The work that was here is in ${fileName}.`, cleared: taken });
    onSwap();
  }

  return (
    <section aria-label="Open a hand-in">
      <h2>{isAssigned ? "Is your work in a hand-in file?" : "Started on another computer?"}</h2>
      <p>
        {isAssigned
          ? "If you made one offline or from your own editor, open it here. Then press Hand in."
          : "Download a hand-in there, finished or not. Open it here to carry on."}
      </p>
      <OpenFile label="Open a hand-in" onText={open} onProblem={(problem) => say({ message: problem })} />
      <LiveNotice>{message}</LiveNotice>
      <div class="lab-row">
        {waiting && (
          <>
            <Button onClick={() => merge(waiting, " Work that it replaced is in History.")}>
              Mine: merge it in
            </Button>
            {!readState("owner") && (
              <Button onClick={() => swap(recordsIn(view, waiting.handIn), summaryOf(view, waiting.handIn))}>
                Someone else's is here: move it to a file
              </Button>
            )}
            <Button onClick={() => say({ message: "Nothing was changed." })}>Cancel</Button>
          </>
        )}
        {cleared && (
          <Button onClick={() => swap(cleared, "The two have changed places.")}>
            Swap the other work back in
          </Button>
        )}
      </div>
      {!waiting && (
        <UndoOpening isFor={(key) => isKeyOfLab(lab, key)} onUndo={(message) => say({ message })} />
      )}
    </section>
  );
}
