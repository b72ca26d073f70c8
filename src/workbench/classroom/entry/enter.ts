import { href } from "../../../components/lib/href.ts";
import type { Account } from "../../../labs/classroom/shapes.ts";

/** Goes on from signing in. A new page leaves no pass in the address, and tells a password manager that it worked. */
export function enter(account: Account): void {
  if (account.kind === "staff") location.replace(href("/classroom/teach/"));
  else if (/^#(lab|feedback)=/.test(location.hash)) location.reload();
  else location.replace(href("/classroom/"));
}
