import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";

export interface Opened<Shared> {
  /** The name to save changes under. It is made from the link, so they never overwrite the visitor's other work. */
  id?: string;
  shared?: Shared;
  problem?: string;
}

function open<Shared>(fragment: string, read: (fragment: string) => Shared): Opened<Shared> {
  const link = /^v\d[\w-]*\.?[\w-]*/.exec(fragment)?.[0];
  if (!link) return {};
  try {
    // A link ends with a checksum of all that it holds.
    return { id: `link-${link.slice(-24)}`, shared: read(fragment) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** What the page's address carries. `read` throws an error for the visitor. */
export function useSharedLink<Shared>(read: (fragment: string) => Shared): Opened<Shared> {
  const [opened, setOpened] = useState<Opened<Shared>>({});
  useLayoutEffect(() => {
    function follow(): void {
      const fragment = location.hash.slice(1);
      // The skip link only moves within the page.
      if (!document.getElementById(fragment)) setOpened(open(fragment, read));
    }
    follow();
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  return opened;
}
