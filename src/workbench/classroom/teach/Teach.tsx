import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Account } from "../../../labs/classroom/shapes.ts";
import { useOwnChoices } from "../../own/useOwnChoices.ts";
import type { Choices } from "../../teach/assign/choices.ts";
import { useLeaveWarning } from "../../teach/grade/useLeaveWarning.ts";
import { call } from "../call.ts";
import { hasClassroom } from "../served.ts";
import { ClassPage } from "./classes/ClassPage.tsx";
import { Home } from "./classes/Home.tsx";
import { hasUnsavedMarks } from "./marks/edits.ts";
import { UnsavedMarks } from "./marks/SaveState.tsx";
import { Heading } from "./parts/Heading.tsx";
import { Loading } from "./parts/Trouble.tsx";
import { hasUnkeptSlips } from "./people/heldSlips.ts";
import { followAddress, linkTo, place } from "./place.ts";
import { entryLink } from "./room.ts";
import { SignOut } from "./SignOut.tsx";
import { useFetched } from "./useFetched.ts";
import "../../labs/forms.css";
import "./teach.css";

const whoIsHere = async (): Promise<{ account?: Account }> => (hasClassroom() ? call("GET me", {}) : {});

function LeaveWarning(): null {
  useLeaveWarning(hasUnsavedMarks.value || hasUnkeptSlips.value);
  return null;
}

/** The classroom's pages for instructors and assistants. */
export function Teach({ choices: shipped }: { choices: Choices }): JSX.Element {
  const choices = useOwnChoices(shipped);
  const { value, error, refresh } = useFetched(whoIsHere);
  const me = value?.account?.kind === "staff" ? value.account : undefined;
  const isStranger = value !== undefined && !me;
  useEffect(followAddress, []);
  useEffect(() => {
    if (isStranger && !hasUnsavedMarks.peek()) location.replace(entryLink("#staff"));
  }, [isStranger]);

  const here = place.value;
  const className = me?.classes.find(({ id }) => id === here.class)?.name;
  return (
    <div class="room">
      {me ? (
        <>
          <div class="room-top">
            <nav aria-label="Where you are">
              {here.class && <a href={linkTo({})}>Your classes</a>}
              {here.lab && <a href={linkTo({ class: here.class })}>{className}</a>}
            </nav>
            <SignOut />
          </div>
          {here.class ? (
            <ClassPage key={here.class} id={here.class} choices={choices} onRenamed={refresh} />
          ) : (
            <Home me={me} refresh={refresh} />
          )}
        </>
      ) : (
        <>
          <Heading title="Your classes" />
          <Loading error={error} />
        </>
      )}
      <UnsavedMarks />
      <LeaveWarning />
    </div>
  );
}
