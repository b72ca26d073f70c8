import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Choices, titlesIn } from "../../teach/assign/choices.ts";
import { timeText } from "../../ui/timeText.ts";
import { call } from "../api/call.ts";
import { EditLab } from "./assign/Assign.tsx";
import { LiveView } from "./live/LiveView.tsx";
import { MarksView } from "./marks/MarksView.tsx";
import type { ClassProps, LabProps } from "./parts/classProps.ts";
import { Heading } from "./parts/Heading.tsx";
import { Loading, Unavailable } from "./parts/Loading.tsx";
import { route } from "./parts/route.ts";
import { isFinal, SELDOM_MS, useFetched } from "./parts/useFetched.ts";

const VIEWS: [string, string | undefined][] = [
  ["Live", undefined],
  ["Marks", "marks"],
  ["Edit the lab", "edit"],
];

export function AssignmentPage({
  id,
  choices,
  theClass,
}: ClassProps & { id: string; choices: Choices }): JSX.Element {
  const { value, error, refresh } = useFetched(
    () => call("GET assignments/:assignment", { assignment: id }),
    SELDOM_MS,
  );
  // A reply that says nothing new keeps the old objects, so that polling sets off no work in the views.
  const lab = useMemo(() => value?.lab, [JSON.stringify(value?.lab)]);
  const assignment = useMemo(() => value && lab && { ...value, lab }, [JSON.stringify(value)]);
  const titles = useMemo(
    () => titlesIn([...choices.exercises, { title: "", items: assignment?.lab.own ?? [] }]),
    [choices, assignment],
  );
  if (error && isFinal(error))
    return (
      <Unavailable error={error} back={{ class: theClass.id }}>
        See the class's labs
      </Unavailable>
    );
  if (!assignment) return <Loading error={error} />;

  const { view } = route.value;
  const mayEdit = theClass.role === "instructor";
  const listed = choices.exercises.flatMap(({ items }) => items);
  const props: LabProps = {
    theClass,
    refresh,
    assignment,
    titles,
    formOf: (exercise) => listed.find((one) => one.id === exercise)?.form,
  };
  const zone = assignment.lab.due?.zone;
  return (
    <>
      <Heading title={assignment.title} views={VIEWS.filter(([, name]) => name !== "edit" || mayEdit)}>
        <span class="lab-small">
          {assignment.dueAt && `Due ${timeText(assignment.dueAt, zone)} (${zone})`}
        </span>
      </Heading>
      {view === "marks" ? (
        <MarksView {...props} />
      ) : view === "edit" && mayEdit ? (
        <EditLab {...props} choices={choices} />
      ) : (
        <LiveView {...props} />
      )}
    </>
  );
}
