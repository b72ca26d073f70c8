import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ENGINE_VERSION } from "../../core/base/version.ts";
import { LONGEST_NAME, writeHandIn } from "../../core/labs/handIn.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { useHydrated } from "../ui/useHydrated.ts";
import type { LabView } from "./labView.ts";
import { currentWork, studentName } from "./labWork.ts";

/** Makes the hand-in file. `knownName` stands until the student types another. */
export function DownloadHandIn({ view, knownName = "" }: { view: LabView; knownName?: string }): JSX.Element {
  const { lab } = view;
  const isReady = useHydrated();
  const nameBox = useRef<HTMLInputElement>(null);
  const [lacksName, setLacksName] = useState(false);
  const [saved, setSaved] = useState<{ fileName: string; work: string }>();
  const name = isReady ? (studentName(lab).get() ?? knownName) : "";

  function save(event: Event): void {
    event.preventDefault();
    setLacksName(!name.trim());
    if (!name.trim()) {
      nameBox.current?.focus();
      return;
    }
    const work = currentWork(view);
    const about = { id: lab.id, title: lab.title };
    const { fileName, text } = writeHandIn({ lab: about, name: name.trim(), engine: ENGINE_VERSION, work });
    download(fileName, text);
    setSaved({ fileName, work: JSON.stringify(work) });
  }

  return (
    <>
      <form class="lab-row" onSubmit={save}>
        <label class="lab-field">
          Your full name
          <input
            ref={nameBox}
            value={name}
            maxLength={LONGEST_NAME}
            autocomplete="name"
            disabled={!isReady}
            aria-invalid={lacksName && !name.trim()}
            onInput={(event) => studentName(lab).set(event.currentTarget.value)}
          />
        </label>
        <Button type="submit" isPrimary disabled={!isReady}>
          Download hand-in
        </Button>
      </form>
      <div aria-live="polite">
        {lacksName && !name.trim() && (
          <p class="lab-problem">Type your name first, so that your teacher knows whose work this is.</p>
        )}
        {saved && (
          <p class="lab-notice">
            {saved.work === JSON.stringify(currentWork(view)) ? (
              <>
                <strong>You have not handed in yet.</strong> <code>{saved.fileName}</code> is in your
                downloads. You still have to upload it where your teacher asked.
                {saved.work === "{}" && " It has no work in it, as no task is started."}
              </>
            ) : (
              <>
                <strong>Your work has changed since that download.</strong> Download again, and upload the new
                file.
              </>
            )}
          </p>
        )}
      </div>
    </>
  );
}
