import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Records } from "../../../core/work/record.ts";
import { saveWorkToFile } from "../../storage/workFile.ts";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { reopenSignedOut } from "../entry/enter.ts";
import { personalWork } from "../sync/personalWork.ts";
import { sendBeforeSignOut, signOut } from "../sync/signOut.ts";

async function leave(filed?: Records): Promise<void> {
  await signOut(filed);
  reopenSignedOut();
}

/** Gives false, and changes nothing, if some work could not be sent. */
async function sendAndLeave(): Promise<boolean> {
  if (!(await sendBeforeSignOut())) return false;
  await leave(personalWork());
  return true;
}

export function SignOutPage(): JSX.Element {
  const { value: hasLeft, retry } = useLoaded(sendAndLeave);
  const [file, setFile] = useState<{ name: string; work: Records }>();
  if (hasLeft !== false) return <h1 class="class-page">Saving your work and signing out…</h1>;

  return (
    <div class="class-page">
      <h1>You are not signed out yet</h1>
      <p class="lab-notice" role="alert">
        Your latest work could not be sent to your class, and signing out clears this browser. Save it to a
        file first. Next time, sign in and open the file on the page “Back up your work”.
      </p>
      <div class="lab-row">
        <Button isPrimary onClick={() => setFile({ name: saveWorkToFile(), work: personalWork() })}>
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
