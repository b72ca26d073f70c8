/**
 * A page cannot read the session's cookie. So it keeps one of its own, which admits nobody and which also goes when the
 * browser closes. That tells it, at once and with no server, whether the person here may have changed.
 */
import type { Account } from "../../../core/protocol/shapes.ts";
import { href } from "../../ui/href.ts";

const NAME = "stepwise-student";

export function isInSession({ id }: Account): boolean {
  return document.cookie.split("; ").includes(`${NAME}=${id}`);
}

/** Notes who is signed in, or that nobody is. */
export function noteSession(account?: Account): void {
  const value = account?.kind === "student" ? account.id : "; max-age=0";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is absent on plain HTTP.
  document.cookie = `${NAME}=${value}; path=${href("/")}; samesite=strict`;
}

/**
 * Runs in each page's head, before any editor can show or take a key. If the work's owner is not in session, it puts
 * their id in `data-unvouched`, and a classroom server's pages are hidden while that is there.
 */
export const NOTE_UNVOUCHED: string = `try{let{id}=JSON.parse(localStorage["stepwise:classroom:v1:owner"]);document.cookie.includes("${NAME}="+id)||(document.documentElement.dataset.unvouched=id)}catch{}`;
