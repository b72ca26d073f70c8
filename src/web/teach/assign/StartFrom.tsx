import type { JSX } from "preact";
import type { Lab } from "../../../core/labs/lab.ts";
import { readLab } from "../../../core/labs/labFile.ts";
import type { LabForm } from "../../../core/work/labFormRow.ts";
import { Button } from "../../ui/Button.tsx";
import { OpenFile } from "../../ui/OpenFile.tsx";
import { blankForm, formOf } from "../labForm/form.ts";
import { titleOf } from "../labForm/identity.ts";
import type { LabEntry, LabList } from "../labForm/labList.ts";
import { type Choices, titlesIn } from "./choices.ts";

const STUDENTS_FILE =
  "It has no solutions or private cases, so it is probably the students' file. Yours has TEACHER-ONLY in its name.";

interface Props {
  list: LabList;
  choices: Choices;
  noun: "labs" | "drafts";
  /** More labs to start from. */
  built?: LabEntry[];
  say(message: string): void;
}

/** Each choice adds a lab to the list, so none replaces the teacher's work. */
export function StartFrom({ list, choices, noun, built = [], say }: Props): JSX.Element {
  function start(lab: Parameters<LabList["add"]>[0], message: string, warnings: string[] = []): void {
    const before = list.opened();
    const kept = before && !before.isUntouched ? ` “${titleOf(before.form)}” is still in your ${noun}.` : "";
    list.add(lab);
    say([message + kept, ...warnings].join("\n"));
  }

  function startReadyMade(form: LabForm, given: LabForm | undefined): void {
    start({ form, given, isUntouched: true }, `Opened “${titleOf(form)}”.`);
  }

  const readyMade = (lab: Lab): JSX.Element => (
    <Button key={lab.id} onClick={() => startReadyMade(formOf(lab), formOf(lab))}>
      {lab.title}
    </Button>
  );

  function open(text: string, fileName: string): void {
    const warnings: string[] = [];
    const lab = readLab(text, fileName, titlesIn(choices.exercises), (warning) => warnings.push(warning));
    const isStudents = lab.own?.some(({ solution }) => solution === undefined);
    const form = formOf(lab);
    start({ form, given: form }, `Opened ${fileName}.${isStudents ? ` ${STUDENTS_FILE}` : ""}`, warnings);
  }

  return (
    <fieldset class="assign-start">
      <legend>Start a new {noun === "labs" ? "lab" : "draft"} from</legend>
      <div class="lab-row">
        <Button onClick={() => start({ form: blankForm(), isUntouched: true }, "Started a blank lab.")}>
          A blank lab
        </Button>
        {choices.labs.map(readyMade)}
        {built.map(({ key, form, given }) => (
          <Button key={key} onClick={() => startReadyMade(form, given)}>
            Your “{titleOf(form)}”
          </Button>
        ))}
        <OpenFile label="A lab file…" onText={open} onProblem={say} />
      </div>
      <details class="assign-units">
        <summary>The ready-made lab of a unit</summary>
        {choices.unitLabs.map(({ title, labs }) => (
          <fieldset key={title} class="lab-row" aria-label={title}>
            {labs.map(readyMade)}
          </fieldset>
        ))}
      </details>
    </fieldset>
  );
}
