import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Account } from "../../../core/protocol/shapes.ts";
import type { Choices } from "../../teach/assign/choices.ts";
import { useChoices } from "../../teach/assign/useChoices.ts";
import { useLeaveWarning } from "../../ui/useLeaveWarning.ts";
import { call } from "../api/call.ts";
import { hasClassroom } from "../api/served.ts";
import { ClassPage } from "./ClassPage.tsx";
import { StaffHome } from "./classes/StaffHome.tsx";
import { hasUnsavedMarks } from "./marks/edits.ts";
import { UnsavedMarks } from "./marks/SaveState.tsx";
import { entryLink } from "./parts/classProps.ts";
import { Heading } from "./parts/Heading.tsx";
import { Loading } from "./parts/Loading.tsx";
import { followAddress, linkTo, route } from "./parts/route.ts";
import { SELDOM_MS, useFetched } from "./parts/useFetched.ts";
import { hasUnkeptSlips } from "./people/heldSlips.ts";
import { SignOutButton } from "./SignOutButton.tsx";
import "../../ui/forms.css";
import "./teach.css";

const whoIsHere = async (): Promise<{ account?: Account }> => (hasClassroom() ? call("GET me", {}) : {});

function LeaveWarning(): null {
  useLeaveWarning(hasUnsavedMarks.value || hasUnkeptSlips.value);
  return null;
}

/** The classroom's pages for instructors and assistants. */
export function Teach({ choices: shipped }: { choices: Choices }): JSX.Element {
  const choices = useChoices(shipped);
  const { value, error, refresh } = useFetched(whoIsHere, route.value.class ? undefined : SELDOM_MS);
  const me = value?.account?.kind === "staff" ? value.account : undefined;
  const isStranger = value !== undefined && !me;
  useEffect(followAddress, []);
  useEffect(() => {
    if (isStranger && !hasUnsavedMarks.peek()) location.replace(entryLink("#staff"));
  }, [isStranger]);

  const here = route.value;
  const className = me?.classes.find(({ id }) => id === here.class)?.name;
  return (
    <div class="staff stack">
      {me ? (
        <>
          <div class="staff-top cluster">
            <nav aria-label="Where you are">
              {here.class && <a href={linkTo({})}>Your classes</a>}
              {here.lab && <a href={linkTo({ class: here.class })}>{className}</a>}
            </nav>
            <SignOutButton />
          </div>
          {here.class ? (
            <ClassPage key={here.class} id={here.class} choices={choices} onRenamed={refresh} />
          ) : (
            <StaffHome me={me} refresh={refresh} />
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
