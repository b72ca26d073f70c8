import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { listed } from "../../../../core/base/words.ts";
import { extensionId } from "../../../../core/grading/extensionList.ts";
import type { Results } from "../../../../core/grading/results.ts";
import type { Extension } from "../../../../core/labs/lab.ts";
import type { ExtensionChanges, UnplacedExtension } from "../../../../core/protocol/shapes.ts";
import { Lists } from "../../../teach/grade/Lists.tsx";
import { Button } from "../../../ui/Button.tsx";
import { LiveNotice } from "../../../ui/LiveNotice.tsx";
import { useJob } from "../../../ui/useJob.ts";
import { newFromLms, unplacedText } from "./extensions.ts";

interface LmsExtensions {
  /** The server knows the names and times, so a gradebook gives only its extensions. */
  take(named: Results): void;
  notices: JSX.Element;
}

/** Stores a gradebook's extensions. It asks before it brings back one that was removed, or brings a date forward. */
export function useLmsExtensions(
  results: Results | undefined,
  change: (changes: ExtensionChanges) => Promise<UnplacedExtension[]>,
): LmsExtensions {
  const job = useJob();
  const [unplaced, setUnplaced] = useState<string[]>([]);
  const [held, setHeld] = useState<Extension[]>([]);
  const stored = new Map(results?.extensions.map((one) => [extensionId(one), one.at]));
  const everStored = useRef(new Set<string>()).current;
  for (const id of stored.keys()) everStored.add(id);

  const give = (add: Extension[]): void =>
    job.start(async () => setUnplaced((await change({ add })).map(unplacedText)));

  function take({ extensions }: Results): void {
    if (!results) return;
    const asked = extensions.filter((one) => {
      const at = stored.get(extensionId(one));
      return at === undefined ? everStored.has(extensionId(one)) : one.at < at;
    });
    setHeld(asked);
    const add = newFromLms(
      results,
      extensions.filter((one) => !asked.includes(one)),
    );
    if (add.length > 0) give(add);
  }

  const waiting = held.filter((one) => stored.get(extensionId(one)) !== one.at);
  const notices = (
    <>
      <div aria-live="polite">
        {waiting.length > 0 && (
          <div class="lab-notice">
            The gradebook has an extension for {listed(waiting.map(({ student }) => student))} that was
            removed here, or that is later here. Before you download it, use its dates, or change them in your
            LMS and choose a new export.
            <div class="lab-row">
              <Button onClick={() => give(waiting)}>Use the gradebook's dates</Button>
              <Button onClick={() => setHeld([])}>Close this notice</Button>
            </div>
          </div>
        )}
      </div>
      <LiveNotice>{job.problem && `The gradebook's extensions were not saved. ${job.problem}`}</LiveNotice>
      <Lists lists={[["Extensions in the gradebook that were given to nobody", unplaced]]} />
    </>
  );
  return { take, notices };
}
