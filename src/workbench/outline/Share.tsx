import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "../clipboard.ts";
import { type Shared, toFragment } from "./link.ts";

interface Made {
  /** What it was made from. A link to an earlier plan is not shown. */
  from: string;
  link?: string;
  message: string;
}

async function makeLink(shared: Shared): Promise<Omit<Made, "from">> {
  try {
    const link = new URL(`#${await toFragment(shared)}`, location.href).href;
    const isCopied = await copyText(link);
    return {
      link,
      message: `${isCopied ? "Link copied." : "Copy this link."} It holds the plan and code as they are now.`,
    };
  } catch (error) {
    return { message: error instanceof Error ? error.message : String(error) };
  }
}

export function Share({ shared }: { shared: Shared }): JSX.Element {
  const [made, setMade] = useState<Made>();
  const from = JSON.stringify(shared);
  const current = made?.from === from ? made : undefined;
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={async () => setMade({ from, ...(await makeLink(shared)) })}
      >
        Share a link
      </button>
      <p class="pi-share" aria-live="polite">
        {current?.message}
        {current?.link && (
          <input
            readOnly
            aria-label="Link to this plan"
            value={current.link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </p>
    </>
  );
}
