import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readState, removeState, writeState } from "../../storage/classroomState.ts";
import { holdsWork, saveWorkToFile } from "../../storage/workFile.ts";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { call } from "../api/call.ts";
import { reopenSignedOut } from "../entry/enter.ts";
import { syncNow } from "../sync/exchange.ts";
import { personalWork, removeOwner, unsentWork } from "../sync/personalWork.ts";

/** `filed` is the work as it was saved to a file, if it was. */
async function leave(filed?: string): Promise<void> {
  // Only the server can clear the cookie. If it is unreachable, this flag makes the next page ask again first.
  writeState("leaving", true);
  removeOwner({ isInFile: filed === JSON.stringify(personalWork()) });
  await call("POST sign-out", {}).then(
    () => removeState("leaving"),
    () => undefined,
  );
  reopenSignedOut();
}

/** Gives false, and changes nothing, if some work could not be sent. */
async function sendAndLeave(): Promise<boolean> {
  const owner = readState("owner");
  // A second round takes what a merge, or another tab, changed during the first.
  if (owner && (await syncNow(owner.id, false)) === "saving") await syncNow(owner.id, false);
  if (owner && holdsWork(Object.fromEntries(unsentWork().map(({ key, value }) => [key, value]))))
    return false;
  await leave(JSON.stringify(personalWork()));
  return true;
}

export function SignOutPage(): JSX.Element {
  const { value: hasLeft, retry } = useLoaded(sendAndLeave);
  const [file, setFile] = useState<{ name: string; work: string }>();
  if (hasLeft !== false) return <h1 class="class-page">Saving your work and signing out…</h1>;

  return (
    <div class="class-page">
      <h1>You are not signed out yet</h1>
      <p class="lab-notice" role="alert">
        Your latest work could not be sent to your class, and signing out clears this browser. Save it to a
        file first. Next time, sign in and open the file on the page “Back up your work”.
      </p>
      <div class="lab-row">
        <Button
          isPrimary
          onClick={() => setFile({ name: saveWorkToFile(), work: JSON.stringify(personalWork()) })}
        >
          Save to a file
        </Button>
        <Button onClick={retry}>Try again</Button>
        <a href={href("/classroom/")}>Go back</a>
      </div>
      <div aria-live="polite">
        {file && (
          <>
            <p>
              <code>{file.name}</code> is in your downloads. Take it with you.
            </p>
            <Button onClick={() => leave(file.work)}>I have the file: sign out</Button>
          </>
        )}
      </div>
    </div>
  );
}
