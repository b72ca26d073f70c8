/** Once there is work, asks the browser never to erase it. Where it will not promise, the page's foot offers a file. */
import { computed } from "@preact/signals";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { readState } from "./classroomState.ts";
import { changeCount, readKeys, storageTrouble } from "./store.ts";
import { isWorkKey, saveWorkToFile } from "./workFile.ts";

/** Firefox puts the question to its user, and other browsers decide alone. No API tells which it will be. */
const PROMPTS = navigator.userAgent.includes("Firefox/");

/** `navigator.storage` is absent on plain HTTP. */
const ask = async (): Promise<boolean> => navigator.storage?.persist().catch(() => false);
const isKept = async (): Promise<boolean> => navigator.storage?.persisted().catch(() => false);

/** It runs at every keystroke, so it reads no values. */
const holdsAnyWork = (): boolean => readKeys().some(isWorkKey);

/** An account keeps its owner's work, and a browser that cannot store any has a notice of its own. */
const isAtRisk = computed(() => {
  void changeCount.value;
  return !readState("owner") && !storageTrouble.value && holdsAnyWork();
});

function KeepSafe(): JSX.Element | null {
  const [answer, setAnswer] = useState<boolean>();
  const [fileName, setFileName] = useState("");
  if (!isAtRisk.value) return null;
  const saying = answer
    ? "This browser will keep your work, unless someone clears its data."
    : "Your work is saved, but this browser may erase it when space is short or after a long break: in Safari, a week. A copy in a file is safe.";
  return (
    <section class="cluster" style="padding-top: 1.2rem" aria-label="Keeping your work">
      <span aria-live="polite">
        {fileName ? `Your work so far is in ${fileName}, in your downloads.` : saying}
      </span>
      <Button onClick={() => setFileName(saveWorkToFile())}>Put a copy in a file</Button>
      {PROMPTS && navigator.storage && answer === undefined && (
        <Button onClick={() => ask().then(setAnswer)}>Ask Firefox to keep it</Button>
      )}
    </section>
  );
}

async function keepSafe(): Promise<void> {
  if (await (PROMPTS ? isKept() : ask())) return;
  const host = document.createElement("div");
  host.className = "column";
  document.querySelector(".site-footer")?.prepend(host);
  render(<KeepSafe />, host);
}

let hasAsked = false;
changeCount.subscribe(() => {
  if (hasAsked || !holdsAnyWork()) return;
  hasAsked = true;
  void keepSafe();
});
