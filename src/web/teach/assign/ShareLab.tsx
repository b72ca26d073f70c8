import type { JSX } from "preact";
import { InputError } from "../../../core/base/inputError.ts";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { Lab } from "../../../core/labs/lab.ts";
import { labToFragment } from "../../../core/labs/link.ts";
import { writeLab } from "../../../core/labs/writeLab.ts";
import type { LabForm } from "../../../core/work/labFormRow.ts";
import { Button } from "../../ui/Button.tsx";
import { COPYABLE, useCopy } from "../../ui/copy.ts";
import { download } from "../../ui/download.ts";
import { Field } from "../../ui/Field.tsx";
import { href } from "../../ui/href.ts";
import { withIdsFixed } from "../labForm/form.ts";
import { checkListed } from "../labForm/identity.ts";
import type { LabList } from "../labForm/labList.ts";
import { LabSummary } from "./LabSummary.tsx";
import { TeacherFile } from "./TeacherFile.tsx";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];
/** The limit that Google Classroom's API gives for a link. */
const LONGEST_CLASSROOM_LINK = 2024;
const HOW_TO_OPEN = "they press “Open a lab file” on this site's Labs page.";
const TOO_LONG = `This lab is too long for a link. Give out the students' file instead: ${HOW_TO_OPEN} Or split it into two labs.`;

export const isThisComputer = (): boolean => THIS_COMPUTER.includes(location.hostname);

function linkTo(lab: Lab): { link?: string; problem?: string } {
  try {
    return { link: new URL(href(`/labs/#${labToFragment(lab)}`), location.href).href };
  } catch (error) {
    return { problem: lab.own && error instanceof InputError ? TOO_LONG : messageOf(error) };
  }
}

function Ready({ lab, onShare }: { lab: Lab; onShare(): void }): JSX.Element {
  const { link, problem } = linkTo(lab);
  const [copied, copy] = useCopy(link);

  async function copyLink(text: string): Promise<void> {
    onShare();
    await copy(text);
  }

  function saveFile(): void {
    onShare();
    download(`${lab.id}${lab.own ? "-for-students" : ""}.yaml`, writeLab(lab));
  }

  return (
    <>
      <LabSummary lab={lab} />
      {problem && <p class="lab-problem">{problem}</p>}
      {link && (
        <>
          <Field label="Link for students" value={link} {...COPYABLE} onCopy={onShare} />
          <div class="lab-row">
            <Button isPrimary onClick={() => copyLink(link)}>
              Copy link
            </Button>
            <a class="button" href={link} target="_blank" rel="noopener">
              Preview as a student
            </a>
          </div>
          <p class="lab-small" aria-live="polite">
            {!copied && "The whole lab is inside the link. If you change the lab, give out the new link."}
            {copied &&
              (copied.hasWorked
                ? "Link copied. Paste it into your class's assignment."
                : "Select the link and copy it.")}
          </p>
          {link.length > LONGEST_CLASSROOM_LINK && (
            <p class="lab-notice lab-small">
              <strong>Google Classroom may not take this link.</strong> It has{" "}
              {link.length.toLocaleString("en")} characters, and the limit there is{" "}
              {LONGEST_CLASSROOM_LINK.toLocaleString("en")}. You can give out the{" "}
              {lab.own ? "students' file" : "lab file"} instead: {HOW_TO_OPEN}
            </p>
          )}
          {isThisComputer() && (
            <p class="lab-notice lab-small">
              This link opens only on this computer. For a class, open the lab file on a Stepwise site that
              they can reach.
            </p>
          )}
        </>
      )}
      <div class="lab-row">
        <Button onClick={saveFile}>{lab.own ? "Download students' file" : "Download lab file"}</Button>
      </div>
      <p class="lab-small">
        {lab.own
          ? "Like the link, it has none of your solutions or private cases."
          : "Keep the file, to grade this lab or to use it again."}
      </p>
      {lab.own && <TeacherFile lab={lab} onSave={onShare} />}
    </>
  );
}

export function StillToDo({ lead, problems }: { lead: string; problems: string[] }): JSX.Element {
  return (
    <>
      <p>{lead}</p>
      <ul aria-label="Still to do">
        {problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </>
  );
}

export function ShareLab({ list, form }: { list: LabList; form: LabForm }): JSX.Element {
  const { lab, problems } = checkListed({ form, given: list.opened()?.given });

  function share(ready: Lab): void {
    const given = { ...form, ...withIdsFixed(form, ready) };
    list.update({ form: given, given });
  }

  return (
    <section class="assign-share lab-card" aria-labelledby="assign-share">
      <h3 id="assign-share">Give it to your class</h3>
      {lab ? (
        <Ready lab={lab} onShare={() => share(lab)} />
      ) : (
        <StillToDo lead="The link and the file appear here when these are put right:" problems={problems} />
      )}
    </section>
  );
}
