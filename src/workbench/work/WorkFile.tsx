import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { readAll, replaceAll, storageTrouble } from "../storage/store.ts";
import { holdsWork, type Records, readWorkFile, saveWorkToFile } from "../storage/workFile.ts";
import { useHydrated } from "../useHydrated.ts";
import "./workFile.css";

interface Opened {
  name: string;
  records: Records;
}

/** Carries all of one person's work between browsers, in one file. */
export function WorkFile(): JSX.Element {
  const isHydrated = useHydrated();
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState("");
  /** A file that waits for a decision about the work already here. */
  const [waiting, setWaiting] = useState<Opened>();
  /** What was cleared, in case the download was cancelled. It goes with the page. */
  const [cleared, setCleared] = useState<Records>();

  function say(text: string): void {
    setMessage(text);
    setWaiting(undefined);
    setCleared(undefined);
  }

  function saveAndClear(): void {
    const records = readAll();
    // A double click must not follow the real file with an empty one.
    if (cleared && !holdsWork(records)) return;
    say(
      `Your work is in ${saveWorkToFile()}, and is gone from this browser. Take the file with you, then close this tab.`,
    );
    replaceAll({});
    setCleared(records);
  }

  function load({ name, records }: Opened): void {
    replaceAll(records);
    const refused =
      " But this browser could not store it, so it will not be on the next page. Keep the file.";
    say(`The work from ${name} is back.${storageTrouble.peek() ? refused : ""}`);
  }

  function offer(opened: Opened): void {
    if (holdsWork(readAll())) {
      say("There is already work in this browser. It may be someone else's, so the two will not be mixed.");
      setWaiting(opened);
    } else load(opened);
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      offer({ name: file.name, records: await readWorkFile(file) });
    } catch (error) {
      say(`${error instanceof Error ? error.message : error} Nothing was changed.`);
    }
    input.value = "";
  }

  function swap(opened: Opened): void {
    saveWorkToFile();
    load(opened);
  }

  const action = (name: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" disabled={!isHydrated} onClick={onClick}>
      {name}
    </button>
  );

  return (
    <div class="work-file">
      <div>
        {action("Save to a file", () =>
          say(`Your work is in ${saveWorkToFile()}. It is still in this browser too.`),
        )}
        {action("Save to a file and clear", saveAndClear)}
        {action("Open a file", () => picker.current?.click())}
        <input
          type="file"
          accept=".json"
          hidden
          ref={picker}
          onChange={(event) => void open(event.currentTarget)}
        />
      </div>
      <p role="status">{message}</p>
      <div>
        {waiting && action("Save that work to a file, then open mine", () => swap(waiting))}
        {waiting && action("Cancel", () => say("Nothing was changed."))}
        {cleared &&
          action("No file? Put my work back", () => offer({ name: "this browser", records: cleared }))}
      </div>
    </div>
  );
}
