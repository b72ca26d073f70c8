import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../core/base/words.ts";
import { type HandIn, readHandIn } from "../../core/labs/handIn.ts";
import type { Records } from "../../core/work/record.ts";
import { readState } from "../storage/classroomState.ts";
import { saveWorkToFile } from "../storage/workFile.ts";
import { Button } from "../ui/Button.tsx";
import { LiveNotice } from "../ui/LiveNotice.tsx";
import { OpenFile } from "../ui/OpenFile.tsx";
import type { LabView } from "./labView.ts";
import { holdsOtherWork, restoreHandIn, studentName, swapLabRecords } from "./labWork.ts";

interface Props {
  view: LabView;
  isAssigned: boolean;
  /** The work on the page is now another person's, so results and undo lists must go. */
  onSwap(): void;
}

interface Said {
  message: string;
  /** A file that waits for a decision about the work already here. */
  waiting?: HandIn;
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

  function load(handIn: HandIn, more = "", taken?: Records): void {
    restoreHandIn(view, handIn);
    say({ message: summaryOf(view, handIn) + more, cleared: taken });
  }

  function open(text: string, fileName: string): void {
    const handIn = readHandIn(text);
    if (!handIn)
      throw new Error(`${fileName} is not a hand-in. Look for the file that “Download hand-in” saved.`);
    if (handIn.lab.id !== lab.id) {
      throw new Error(`${fileName} is for another lab, “${handIn.lab.title}”. Open it on that lab's page.`);
    }
    const owner = readState("owner");
    if (owner) {
      const message = `This file has the name ${handIn.name}. Its code will go into the account of ${owner.name}. Is it your own?`;
      say({ message, waiting: handIn });
    } else if (holdsOtherWork(view, handIn)) askWhose(handIn);
    else load(handIn);
  }

  function askWhose(handIn: HandIn): void {
    const owner = studentName(lab).get()?.trim();
    const named = owner ? `, under the name ${owner}` : "";
    say({ message: `This browser already has work for this lab${named}. Whose is it?`, waiting: handIn });
  }

  function swap(handIn: HandIn): void {
    const fileName = saveWorkToFile();
    load(handIn, ` The other person's work is in ${fileName}.`, swapLabRecords(lab, {}));
    onSwap();
  }

  function putBack(records: Records): void {
    say({ message: "The two have changed places.", cleared: swapLabRecords(lab, records) });
    onSwap();
  }

  return (
    <section aria-label="Open a hand-in">
      <h2>{isAssigned ? "Is your code in a hand-in file?" : "Started on another computer?"}</h2>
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
            <Button onClick={() => load(waiting, " Code that it replaced is in History.")}>
              Mine: keep it in History
            </Button>
            {!readState("owner") && (
              <Button onClick={() => swap(waiting)}>Someone else's: save it to a file</Button>
            )}
            <Button onClick={() => say({ message: "Nothing was changed." })}>Cancel</Button>
          </>
        )}
        {cleared && <Button onClick={() => putBack(cleared)}>Swap the other work back in</Button>}
      </div>
    </section>
  );
}
