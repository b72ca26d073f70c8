import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import type { Student } from "../../storage/classroomState.ts";
import { href } from "../../ui/href.ts";
import { AssignedLab } from "./AssignedLab.tsx";
import { assignments, useFreshAssignments } from "./assignments.ts";
import { Feedback } from "./Feedback.tsx";
import { StudentHome } from "./StudentHome.tsx";

interface Props {
  student: Student;
  address: URLSearchParams;
  lessons: LessonLink[];
  firstSync: Promise<unknown>;
}

export function StudentPages({ student, address, lessons, firstSync }: Props): JSX.Element {
  const problem = useFreshAssignments();
  const id = address.get("lab") ?? address.get("feedback");
  const assignment = assignments.value?.find((one) => one.id === id);
  const title = assignment?.title ?? student.class.name;
  useEffect(() => {
    document.title = `${title} · Stepwise`;
    scrollTo(0, 0);
  }, [title]);

  if (id === null) return <StudentHome student={student} assignments={assignments.value} problem={problem} />;
  if (assignment && address.has("feedback")) return <Feedback key={id} assignment={assignment} />;
  if (assignment)
    return (
      <AssignedLab
        key={id}
        assignment={assignment}
        name={student.name}
        lessons={lessons}
        firstSync={firstSync}
      />
    );
  if (!assignments.value && !problem) return <p class="lab-unopened lead">Opening the lab…</p>;
  return (
    <div class="class-page">
      <h1>This lab could not be opened</h1>
      <p class="lab-notice" role="alert">
        {problem || "Your class does not have it. It may have been removed."}
      </p>
      <p>
        Any work that you have done is still saved. <a href={href("/classroom/")}>See your class's labs</a>
      </p>
    </div>
  );
}
