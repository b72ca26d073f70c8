import type { JSX } from "preact";
import type { Student } from "../../storage/classroomState.ts";
import { describeWork } from "../../storage/describeWork.ts";
import { Button } from "../../ui/Button.tsx";
import { setOwner } from "../sync/owner.ts";
import { personalWork } from "../sync/personalWork.ts";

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
      <p class="lead">This browser already has {describeWork(personalWork())}.</p>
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
