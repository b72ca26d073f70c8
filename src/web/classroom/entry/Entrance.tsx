import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TokenUse } from "../../../core/protocol/shapes.ts";
import { call } from "../api/call.ts";
import { enter } from "./enter.ts";
import { Field, Form, NameField, PasswordField } from "./Form.tsx";
import { RedeemForm } from "./RedeemToken.tsx";
import { WhatIsSeen } from "./WhatIsSeen.tsx";

const WAYS = {
  student: "I have joined before",
  join: "I am new",
  slip: "I have a slip",
  staff: "I teach",
} as const;
export type Way = keyof typeof WAYS;

const HEADINGS: Record<Way, string> = {
  student: "Sign in to your class",
  join: "Join your class",
  slip: "Use your slip",
  staff: "Sign in to teach",
};

function CodeField({ code }: { code?: string }): JSX.Element {
  return (
    <Field
      label="Class code"
      name="code"
      defaultValue={code}
      autocomplete="off"
      autocapitalize="characters"
      hint="Your instructor gives it out."
    />
  );
}

function Join({ code }: { code?: string }): JSX.Element {
  async function join(field: (name: string) => string): Promise<void> {
    enter(
      await call("POST join", {}, { code: field("code"), name: field("name"), password: field("password") }),
    );
  }
  return (
    <Form action="Join" onSend={join}>
      <CodeField code={code} />
      <NameField hint="Your full name, as your instructor knows it. You will sign in with it." />
      <PasswordField isNew />
    </Form>
  );
}

function SignIn({ code, isStaff }: { code?: string; isStaff?: boolean }): JSX.Element {
  async function signIn(field: (name: string) => string): Promise<void> {
    const given = { name: field("name"), password: field("password") };
    enter(await call("POST sign-in", {}, isStaff ? given : { ...given, code: field("code") }));
  }
  return (
    <Form action="Sign in" onSend={signIn}>
      {!isStaff && <CodeField code={code} />}
      <NameField />
      <PasswordField />
      {!isStaff && (
        <p class="lab-small">Forgot your password? Ask your instructor for a slip to choose a new one.</p>
      )}
    </Form>
  );
}

function Slip(): JSX.Element {
  const [found, setFound] = useState<{ token: string; use: TokenUse }>();
  async function look(field: (name: string) => string): Promise<void> {
    const token = field("token")
      .trim()
      .replace(/^.*#pass=/, "");
    setFound({ token, use: await call("POST passes/look", {}, { token }) });
  }
  if (found) return <RedeemForm {...found} />;
  return (
    <Form action="Next" onSend={look}>
      <Field
        label="Code on your slip"
        name="token"
        autocomplete="off"
        autocapitalize="off"
        hint="A slip from your instructor lets you choose a password. It works once."
      />
    </Form>
  );
}

interface Props {
  first: Way;
  code?: string;
  /** A notice to go above the forms. */
  children?: ComponentChildren;
}

/** Every way in, for someone who is not signed in. */
export function Entrance({ first, code, children }: Props): JSX.Element {
  const [way, setWay] = useState(first);
  return (
    <>
      <h1>{HEADINGS[way]}</h1>
      {children}
      <div class="class-pair">
        <div class="lab-card">
          <div class="class-ways">
            {(Object.keys(WAYS) as Way[]).map((each) => (
              <button
                key={each}
                type="button"
                class="button"
                aria-pressed={each === way}
                onClick={() => setWay(each)}
              >
                {WAYS[each]}
              </button>
            ))}
          </div>
          {way === "student" && <SignIn code={code} />}
          {way === "join" && <Join code={code} />}
          {way === "slip" && <Slip />}
          {way === "staff" && <SignIn isStaff />}
        </div>
        {way !== "staff" && <WhatIsSeen />}
      </div>
    </>
  );
}
