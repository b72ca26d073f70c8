import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import { COPYABLE, copyText } from "../../ui/copy.ts";
import "./share.css";

interface Props<Shared> {
  /** Such as "plan". */
  noun: string;
  shared: Shared;
  /** May throw an error for the learner. */
  toFragment(shared: Shared): string;
}

interface Made {
  /** The work that the link holds, as JSON. The link is hidden once the work has changed. */
  from: string;
  link?: string;
  message: string;
}

export function Share<Shared>({ noun, shared, toFragment }: Props<Shared>): JSX.Element {
  const [made, setMade] = useState<Made>();
  const from = JSON.stringify(shared);
  const current = made?.from === from ? made : undefined;

  async function share(): Promise<void> {
    try {
      const link = new URL(`#${toFragment(shared)}`, location.href).href;
      const outcome = (await copyText(link)) ? "Link copied." : "Copy this link.";
      setMade({ from, link, message: `${outcome} It holds the ${noun} as it is now.` });
    } catch (error) {
      setMade({ from, message: messageOf(error) });
    }
  }

  return (
    <>
      <button type="button" class="button" onClick={share}>
        Share a link
      </button>
      <p class="share-link" aria-live="polite">
        {current?.message}
        {current?.link && <input {...COPYABLE} aria-label={`Link to this ${noun}`} value={current.link} />}
      </p>
    </>
  );
}
