import type { JSX } from "preact";
import { useLoaded } from "../useLoaded.ts";
import { call } from "./call.ts";
import { ChangePassword } from "./entry/ChangePassword.tsx";
import { Entry } from "./entry/Entry.tsx";
import { enter } from "./entry/enter.ts";
import { UsePass } from "./entry/UsePass.tsx";
import { hasClassroom } from "./served.ts";
import "../labs/forms.css";
import "./classroom.css";

export function ClassroomPage(): JSX.Element | null {
  const { value } = useLoaded(async () => (hasClassroom() ? call("GET me", {}) : undefined));
  if (!value) return null;
  const { account } = value;
  const address = new URLSearchParams(location.hash.slice(1));
  const token = address.get("pass");
  if (token) return <UsePass token={token} account={account} />;
  if (account?.kind === "staff") enter(account);
  if (account) return <ChangePassword name={account.name} />;
  const first = address.has("join") ? "join" : address.has("staff") ? "staff" : "student";
  return <Entry first={first} code={address.get("join") ?? undefined} />;
}
