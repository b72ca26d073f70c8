import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import { ROWS } from "../../../core/work/table.ts";
import type { Student } from "../../storage/classroomState.ts";
import { Button } from "../../ui/Button.tsx";
import { fullTimeText } from "../../ui/timeText.ts";
import { personalWork, setOwner } from "../sync/personalWork.ts";

/** Describes the work in this browser, so that a student can tell whether it is theirs. */
function Clues(): JSX.Element {
  const drafts = Object.entries(personalWork())
    .flatMap(([key, value]) =>
      ROWS.draft.schema(value) ? { ...value, id: key.split(":").slice(2).join(":") } : [],
    )
    .sort((a, b) => b.at - a.at);
  const [latest] = drafts;
  if (!latest) return <p class="lead">This browser already has some answers saved from lessons.</p>;
  return (
    <p class="lead">
      This browser already has {counted(drafts.length, "piece")} of code. The latest, <code>{latest.id}</code>
      , was changed on {fullTimeText(latest.at)}.
    </p>
  );
}

export function WhoseWork({ student }: { student: Student }): JSX.Element {
  const choice = (label: string, whose: Parameters<typeof setOwner>[1], effect: string): JSX.Element => (
    <div class="lab-card">
      <Button
        onClick={() => {
          setOwner(student, whose);
          location.reload();
        }}
      >
        {label}
      </Button>
      <p>{effect}</p>
    </div>
  );
  return (
    <div class="class-page">
      <h1>Is this your work, {student.name}?</h1>
      <Clues />
      <div class="class-pair class-choices">
        {choice(
          "Yes, it is mine",
          "theirs",
          "It is added to your account. Nothing that you have there is lost.",
        )}
        {choice(
          "No, or I am not sure",
          "someone else's",
          "It is put away and stays out of your account. It comes back to this browser when you sign out.",
        )}
      </div>
    </div>
  );
}
