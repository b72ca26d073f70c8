import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { Lab } from "../../../core/labs/lab.ts";
import { readLab } from "../../../core/labs/labFile.ts";
import { labFromFragment } from "../../../core/labs/link.ts";
import { Field } from "../../ui/Field.tsx";
import { OpenFile } from "../../ui/OpenFile.tsx";
import { type Choices, titlesIn } from "../assign/choices.ts";
import { LabSummary } from "../assign/LabSummary.tsx";
import { currentLab, otherLabs } from "../labForm/currentLab.ts";

/** "builder" stands for whichever lab the builder holds at the time. */
export type LabChoice = Lab | "builder" | undefined;

export const labOf = (choice: LabChoice): Lab | undefined =>
  choice === "builder" ? currentLab.value : choice;

function labInLink(link: string, { labs, exercises }: Choices): Lab {
  const fragment = /(?:^|#)(v\d+\..*)/s.exec(link.trim())?.[1];
  if (fragment) return labFromFragment(fragment, titlesIn(exercises));
  const id = /.*\/labs\/([^/#?\s]+)/.exec(link)?.[1];
  const shipped = labs.find((lab) => id === lab.id || id === encodeURIComponent(lab.id));
  if (shipped) return shipped;
  throw new Error("This link holds no lab. Copy all of it, with the part after the #.");
}

interface Props {
  choices: Choices;
  choice: LabChoice;
  onChoose(choice: LabChoice): void;
}

export function ChooseLab({ choices, choice, onChoose }: Props): JSX.Element {
  const [problem, setProblem] = useState("");
  const lab = labOf(choice);
  const built = currentLab.value;
  const options = new Map<string, LabChoice>();
  if (!lab) options.set("Choose a lab", choice);
  if (built) options.set(`${built.title} (in your builder)`, "builder");
  for (const each of otherLabs.value) {
    const label = `${each.title} (in your builder)`;
    options.set(options.has(label) ? `${label} ${options.size + 1}` : label, each);
  }
  for (const each of choices.labs)
    options.set(options.has(each.title) ? `${each.title} (${each.id})` : each.title, each);
  if (lab && ![...options.values()].includes(choice)) options.set(`${lab.title} (opened)`, choice);

  function choose(chosen: LabChoice): void {
    setProblem("");
    onChoose(chosen);
  }

  function open(text: string, fileName: string): void {
    const warnings: string[] = [];
    choose(readLab(text, fileName, titlesIn(choices.exercises), (warning) => warnings.push(warning)));
    setProblem(warnings.join("\n"));
  }

  function paste(link: string): void {
    try {
      choose(link.trim() ? labInLink(link, choices) : "builder");
    } catch (error) {
      onChoose(undefined);
      setProblem(messageOf(error));
    }
  }

  return (
    <>
      <div class="grade-fields">
        <label class="lab-field">
          Lab to grade
          <select onChange={(event) => choose(options.get(event.currentTarget.value))}>
            {[...options].map(([label, option]) => (
              <option key={label} value={label} selected={option === choice}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <Field
          label="Or paste the link that you gave out"
          autocomplete="off"
          onInput={(event) => paste(event.currentTarget.value)}
        />
        <OpenFile label="Or open its file…" onText={open} onProblem={setProblem} />
      </div>
      <div aria-live="polite">
        {problem && <p class="lab-notice">{problem}</p>}
        {lab && <LabSummary lab={lab} />}
      </div>
    </>
  );
}
