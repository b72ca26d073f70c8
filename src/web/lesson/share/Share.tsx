import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import { Button } from "../../ui/Button.tsx";
import { COPYABLE, useCopy } from "../../ui/copy.ts";
import "./share.css";

interface Props<Shared> {
  /** Such as "plan". */
  noun: string;
  shared: Shared;
  /** May throw an error for the learner. */
  toFragment(shared: Shared): string;
}

export function Share<Shared>({ noun, shared, toFragment }: Props<Shared>): JSX.Element {
  // A link or a refusal is hidden once the work has changed.
  const work = JSON.stringify(shared);
  const [link, copy] = useCopy(work);
  const [refusal, setRefusal] = useState<{ work: string; message: string }>();

  function share(): void {
    try {
      void copy(new URL(`#${toFragment(shared)}`, location.href).href);
    } catch (error) {
      setRefusal({ work, message: messageOf(error) });
    }
  }

  return (
    <>
      <Button onClick={share}>Share a link</Button>
      <p class="share-link cluster" aria-live="polite">
        {refusal?.work === work && refusal.message}
        {link && `${link.hasWorked ? "Link copied." : "Copy this link."} It holds the ${noun} as it is now.`}
        {link && (
          <input class="text-box" {...COPYABLE} aria-label={`Link to this ${noun}`} value={link.text} />
        )}
      </p>
    </>
  );
}
