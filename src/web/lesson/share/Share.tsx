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
  toFragment(shared: Shared): string | Promise<string>;
  /** The page that opens the link, if it is not this one. */
  page?: string;
}

export function Share<Shared>({ noun, shared, toFragment, page }: Props<Shared>): JSX.Element {
  // A link or a refusal is hidden once the work has changed.
  const work = JSON.stringify(shared);
  const [link, copy] = useCopy(work);
  const [refusal, setRefusal] = useState<{ work: string; message: string }>();

  async function share(): Promise<void> {
    try {
      await copy(new URL(`${page ?? ""}#${await toFragment(shared)}`, location.href).href);
      setRefusal(undefined);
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
        {link && page && (
          <a href={link.text} target="_blank" rel="noopener">
            Try it in a new tab
          </a>
        )}
      </p>
    </>
  );
}
