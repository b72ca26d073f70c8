import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readLab } from "../../../core/labs/labFile.ts";
import type { LabForm } from "../../../core/work/labFormRow.ts";
import { Button } from "../../ui/Button.tsx";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { OpenFile } from "../../ui/OpenFile.tsx";
import { savedForm } from "../labForm/currentLab.ts";
import { blankForm, formOf } from "../labForm/form.ts";
import { type Choices, titlesIn } from "./choices.ts";

const STUDENTS_FILE =
  "It has no solutions or private cases, so it is probably the students' file. Yours has TEACHER-ONLY in its name.";

export function StartFrom({ choices, built }: { choices: Choices; built?: LabForm }): JSX.Element {
  const [{ message, before, started }, say] = useState<{
    message: string;
    before?: LabForm;
    started?: string;
  }>({ message: "" });

  function start(form: LabForm, message: string): void {
    // Looking through several labs in a row must not cost the teacher the exercises that they wrote.
    const isUntouched = JSON.stringify(savedForm.get()) === started;
    const keepsOffer = isUntouched && form !== before && Boolean(before?.own?.length);
    say({ message, before: keepsOffer ? before : savedForm.get(), started: JSON.stringify(form) });
    savedForm.set(form);
  }

  function open(text: string, fileName: string): void {
    const lab = readLab(text, fileName, titlesIn(choices.exercises));
    const isStudents = lab.own?.some(({ solution }) => solution === undefined);
    start(formOf(lab), `Opened ${fileName}.${isStudents ? ` ${STUDENTS_FILE}` : ""}`);
  }

  const undo = before && <Button onClick={() => start(before, "The lab you had is back.")}>Undo</Button>;
  return (
    <fieldset class="assign-start">
      <legend>Start from</legend>
      <div class="lab-row">
        <Button onClick={() => start(blankForm(), "Started a blank lab.")}>A blank lab</Button>
        {choices.labs.map((lab) => (
          <Button key={lab.id} onClick={() => start(formOf(lab), `Opened “${lab.title}”.`)}>
            {lab.title}
          </Button>
        ))}
        {built && (
          <Button onClick={() => start(built, "Opened the lab that you built on the Teach page.")}>
            The lab you built
          </Button>
        )}
        <OpenFile
          label="A lab file…"
          onText={open}
          onProblem={(message) => say({ message, before, started })}
        />
      </div>
      <LiveNotice offer={undo}>{message}</LiveNotice>
    </fieldset>
  );
}
