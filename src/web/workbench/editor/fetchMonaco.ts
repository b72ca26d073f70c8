import { whenLineIsFree } from "../../engine/background.ts";
import { loadOnce } from "../../engine/downloads.ts";

export type Monaco = typeof import("./monaco/smartEditor.ts");

let tries = 0;

/** A browser remembers an import that failed, so only a new address can try again. The error gives the old one. */
function importAgain(error: unknown): Promise<Monaco> {
  const [address] = /https?:\/\/\S+\/smartEditor\.[\w-]+\.js/.exec(String(error)) ?? [];
  if (!address) throw error;
  return import(/* @vite-ignore */ `${address}?try=${++tries}`);
}

export const fetchMonaco = loadOnce<void, Monaco>(async () => {
  await whenLineIsFree();
  return import("./monaco/smartEditor.ts").catch(importAgain);
});
