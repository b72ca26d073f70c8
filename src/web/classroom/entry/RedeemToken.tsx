import type { JSX } from "preact";
import type { Account, TokenUse } from "../../../core/protocol/shapes.ts";
import { ActionForm } from "../../ui/Action.tsx";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { type CallError, call, UNREACHED } from "../api/call.ts";
import { enter } from "./enter.ts";
import { NameField, PasswordField } from "./fields.tsx";
import { WhatIsSeen } from "./WhatIsSeen.tsx";

interface Props {
  token: string;
  /** Whoever is signed in already. */
  account?: Account;
}

function headingOf(use: TokenUse): string {
  if (use.kind === "instructor") return "Make your instructor's account";
  return use.kind === "assistant" ? `Help to teach ${use.className}` : "Choose your password";
}

export function RedeemForm({ token, account, use }: Props & { use: TokenUse }): JSX.Element {
  const send = async (more: { name?: string; password?: string }): Promise<void> =>
    enter(await call("POST passes/use", {}, { token, ...more }));

  if (use.kind === "password") {
    return (
      <ActionForm isStacked label="Set my password" onSend={(typed) => send({ password: typed("password") })}>
        <NameField value={use.name} readOnly hint={use.className && `In ${use.className}.`} />
        <PasswordField label="New password" isNew />
      </ActionForm>
    );
  }
  if (account?.kind === "staff") {
    return (
      <ActionForm isStacked label="Accept the invitation" onSend={() => send({})}>
        <p>You are signed in as {account.name}. The invitation will be added to that account.</p>
      </ActionForm>
    );
  }
  return (
    <ActionForm
      isStacked
      label="Make my account"
      onSend={(typed) => send({ name: typed("name"), password: typed("password") })}
    >
      <NameField hint="You will sign in with it." />
      <PasswordField isNew />
      <p class="lab-small">
        Do you teach here already? <a href={href("/classroom/#staff")}>Sign in</a>, then open this link again.
      </p>
    </ActionForm>
  );
}

/** The page that a one-time token's link opens. */
export function RedeemToken({ token, account }: Props): JSX.Element {
  const { value: use, retry } = useLoaded(() =>
    call("POST passes/look", {}, { token }).catch((error: CallError) => error),
  );
  if (!use) return <p class="lead">Opening your link…</p>;
  if (use instanceof Error) {
    return (
      <>
        <h1>This link did not open</h1>
        <p class="lab-notice" role="alert">
          {use.message}
        </p>
        <p class="lab-row">
          {use.status === UNREACHED && <Button onClick={retry}>Try again</Button>}
          <a href={href("/classroom/")}>Go to sign in</a>
        </p>
      </>
    );
  }
  return (
    <>
      <h1>{headingOf(use)}</h1>
      <div class="class-pair">
        <div class="lab-card">
          <RedeemForm token={token} account={account} use={use} />
        </div>
        {use.kind === "password" && use.className !== undefined && <WhatIsSeen />}
      </div>
    </>
  );
}
