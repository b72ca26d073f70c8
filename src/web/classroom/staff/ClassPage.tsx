import type { JSX } from "preact";
import type { Choices } from "../../teach/assign/choices.ts";
import { call } from "../api/call.ts";
import { AssignmentPage } from "./AssignmentPage.tsx";
import { Assign } from "./assign/Assign.tsx";
import { Join } from "./classes/Join.tsx";
import { Labs } from "./classes/Labs.tsx";
import { Settings } from "./classes/Settings.tsx";
import { Heading } from "./parts/Heading.tsx";
import { Loading, StaleNotice, Unavailable } from "./parts/Loading.tsx";
import { route } from "./parts/route.ts";
import { isFinal, SELDOM_MS, useFetched } from "./parts/useFetched.ts";
import { People } from "./people/People.tsx";
import { Roster } from "./people/Roster.tsx";

interface Props {
  id: string;
  choices: Choices;
  /** Called after a rename or a deletion, which puts the list of classes out of date. */
  onRenamed(): Promise<void>;
}

export function ClassPage({ id, choices, onRenamed }: Props): JSX.Element {
  const { lab, view } = route.value;
  const load = () => call("GET classes/:class", { class: id });
  const { value: theClass, error, refresh } = useFetched(load, lab ? undefined : SELDOM_MS);
  if (error && isFinal(error))
    return (
      <Unavailable error={error} back={{}}>
        See your classes
      </Unavailable>
    );
  if (!theClass) return <Loading error={error} />;
  const props = { theClass, refresh };
  if (lab) return <AssignmentPage key={lab} id={lab} choices={choices} {...props} />;

  const isInstructor = theClass.role === "instructor";
  const views: Record<string, JSX.Element> = {
    join: <Join {...props} />,
    people: <People {...props} />,
    ...(isInstructor && {
      assign: <Assign {...props} choices={choices} />,
      roster: <Roster {...props} />,
      settings: <Settings {...props} onRenamed={onRenamed} />,
    }),
  };
  const tabs: [string, string | undefined][] = [
    ["Labs", undefined],
    ["Join code", "join"],
    ["People", "people"],
    ["Settings", "settings"],
  ];
  return (
    <>
      <Heading title={theClass.name} views={tabs.filter(([, name]) => !name || name in views)} />
      {view && Object.hasOwn(views, view) ? views[view] : <Labs {...props} />}
      <StaleNotice error={error} />
    </>
  );
}
