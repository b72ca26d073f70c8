import type { JSX } from "preact";
import { type CallError, UNREACHED } from "../../api/call.ts";
import { entryLink } from "./classProps.ts";
import { Heading } from "./Heading.tsx";
import { linkTo, type StaffRoute } from "./route.ts";
import { isFinal } from "./useFetched.ts";

const SIGNED_OUT = 401;

export function Cause({ error }: { error: CallError }): JSX.Element {
  if (error.status === UNREACHED) return <>The server is not answering.</>;
  if (error.status !== SIGNED_OUT) return <>{error.message}</>;
  return (
    <>
      You are signed out.{" "}
      <a href={entryLink("#staff")} target="_blank" rel="noopener">
        Sign in again in a new tab
      </a>
      , then come back.
    </>
  );
}

/** Floats over a view that has gone stale, so that nothing in it moves. */
export function StaleNotice({ error }: { error?: CallError }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="staff-trouble" role="alert">
      <Cause error={error} /> What you see may be out of date. {!isFinal(error) && "Trying again…"}
    </p>
  );
}

/** Stands in for a view until its first reply. */
export function Loading({ error }: { error?: CallError }): JSX.Element {
  if (!error) return <p class="lab-small">Loading…</p>;
  return (
    <p class="lab-notice" role="alert">
      <Cause error={error} /> {error.status === UNREACHED && "Trying again…"}
    </p>
  );
}

/** Takes the place of a class or a lab that the server refuses to give. */
export function Unavailable({
  error,
  back,
  children,
}: {
  error: CallError;
  back: StaffRoute;
  children: string;
}): JSX.Element {
  return (
    <>
      <Heading title="This page is not available" />
      <p class="lab-notice" role="alert">
        {error.message}
      </p>
      <p>
        <a href={linkTo(back)}>{children}</a>
      </p>
    </>
  );
}
