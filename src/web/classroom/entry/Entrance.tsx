import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { TokenUse } from "../../../core/protocol/shapes.ts";
import { ActionForm } from "../../ui/Action.tsx";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { call } from "../api/call.ts";
import { enter } from "./enter.ts";
import { NameField, PasswordField } from "./fields.tsx";
import { RedeemForm } from "./RedeemToken.tsx";
import { WhatIsSeen } from "./WhatIsSeen.tsx";

const WAYS = {
  student: { label: "I have joined before", heading: "Sign in to your class" },
  join: { label: "I am new", heading: "Join your class" },
  slip: { label: "I have a slip", heading: "Use your slip" },
  staff: { label: "I teach", heading: "Sign in to teach" },
};
export type Way = keyof typeof WAYS;

function CodeField({ code }: { code?: string }): JSX.Element {
  return (
    <Field
      label="Class code"
      name="code"
      required
      spellcheck={false}
      defaultValue={code}
      autocomplete="off"
      autocapitalize="characters"
      hint="Your instructor gives it out."
    />
  );
}

/** What was typed in one form, for the next to start with. */
interface Typed {
  code?: string;
  name?: string;
}

function Join({ code, name }: Typed): JSX.Element {
  async function join(typed: (name: string) => string): Promise<void> {
    enter(
      await call("POST join", {}, { code: typed("code"), name: typed("name"), password: typed("password") }),
    );
  }
  return (
    <ActionForm isStacked label="Join" onSend={join}>
      <CodeField code={code} />
      <NameField
        defaultValue={name}
        hint="Your full name, as your instructor knows it. You will sign in with it."
      />
      <PasswordField isNew />
    </ActionForm>
  );
}

function SignIn({ code, name, isStaff }: Typed & { isStaff?: boolean }): JSX.Element {
  async function signIn(typed: (name: string) => string): Promise<void> {
    const given = { name: typed("name"), password: typed("password") };
    enter(await call("POST sign-in", {}, isStaff ? given : { ...given, code: typed("code") }));
  }
  return (
    <ActionForm isStacked label="Sign in" onSend={signIn}>
      {!isStaff && <CodeField code={code} />}
      <NameField defaultValue={name} />
      <PasswordField />
      {!isStaff && (
        <p class="lab-small">
          First time here? Choose “{WAYS.join.label}”. Forgot your password? Ask your instructor for a slip to
          choose a new one.
        </p>
      )}
    </ActionForm>
  );
}

function Slip(): JSX.Element {
  const [found, setFound] = useState<{ token: string; use: TokenUse }>();
  async function look(typed: (name: string) => string): Promise<void> {
    const token = typed("token")
      .trim()
      .replace(/^.*#pass=/, "");
    setFound({ token, use: await call("POST passes/look", {}, { token }) });
  }
  if (found) return <RedeemForm {...found} />;
  return (
    <ActionForm isStacked label="Next" onSend={look}>
      <Field
        label="Code on your slip"
        name="token"
        required
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        hint="A slip from your instructor lets you choose a password. It works once."
      />
    </ActionForm>
  );
}

interface Props {
  first: Way;
  code?: string;
  /** A notice to go above the forms. */
  children?: ComponentChildren;
}

/** The forms for signing in, joining and using a slip. */
export function Entrance({ first, code, children }: Props): JSX.Element {
  const [way, setWay] = useState(first);
  const [typed, setTyped] = useState<Typed>({ code });

  function changeWay(to: Way, { currentTarget }: TargetedEvent<HTMLElement>): void {
    const fields = new FormData(currentTarget.closest(".lab-card")?.querySelector("form") ?? undefined);
    const kept = (name: keyof Typed): string | undefined => fields.get(name)?.toString() ?? typed[name];
    setTyped({ code: kept("code"), name: kept("name") });
    setWay(to);
  }

  return (
    <>
      <h1>{WAYS[way].heading}</h1>
      {children}
      <div class="class-pair">
        <div class="lab-card">
          <div class="class-ways">
            {(Object.keys(WAYS) as Way[]).map((each) => (
              <Button key={each} aria-pressed={each === way} onClick={(event) => changeWay(each, event)}>
                {WAYS[each].label}
              </Button>
            ))}
          </div>
          {way === "student" && <SignIn {...typed} />}
          {way === "join" && <Join {...typed} />}
          {way === "slip" && <Slip />}
          {way === "staff" && <SignIn name={typed.name} isStaff />}
        </div>
        {way !== "staff" && <WhatIsSeen />}
      </div>
    </>
  );
}
