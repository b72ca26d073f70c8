import type { JSX } from "preact";
import type { Account } from "../../../../core/protocol/shapes.ts";
import { ActionForm } from "../../../ui/Action.tsx";
import { Field } from "../../../ui/Field.tsx";
import { call } from "../../api/call.ts";
import { ChangePassword } from "../../entry/ChangePassword.tsx";
import { Invite } from "../parts/CopyLink.tsx";
import { NAME_INPUT } from "../parts/classProps.ts";
import { Card, Heading } from "../parts/Heading.tsx";
import { go, linkTo } from "../parts/route.ts";

import "../../classroom.css";

interface Props {
  me: Extract<Account, { kind: "staff" }>;
  refresh(): Promise<void>;
}

export function StaffHome({ me, refresh }: Props): JSX.Element {
  async function create(name: string): Promise<void> {
    const { id } = await call("POST classes", {}, { name });
    await refresh();
    go({ class: id });
  }

  const isFirst = me.classes.length === 0;
  return (
    <>
      <Heading title="Your classes" />
      {isFirst && !me.teaches && <p>You are in no class. Ask its instructor for an invitation.</p>}
      <ul class="staff-list bare-list">
        {me.classes.map(({ id, name, role }) => (
          <li key={id} class="lab-card">
            <a href={linkTo({ class: id })}>{name}</a>
            <span class="lab-small">
              You are {role === "instructor" ? "its instructor" : "an assistant"}.
            </span>
          </li>
        ))}
      </ul>
      {me.teaches && (
        <Card title={isFirst ? "Start with a class" : "Another class"}>
          {isFirst && <p>Name it as your students know it. Next you will assign a lab, and let them in.</p>}
          <ActionForm label="Create class" isPrimary={isFirst} onSend={(typed) => create(typed("name"))}>
            <Field {...NAME_INPUT} label="Class name" name="name" />
          </ActionForm>
        </Card>
      )}
      {me.teaches && (
        <Card title="Other instructors">
          <p>A colleague gets classes of their own on this server, and cannot see yours.</p>
          <Invite label="Invite an instructor" makeToken={() => call("POST instructors", {})} />
        </Card>
      )}

      <ChangePassword name={me.name} />
    </>
  );
}
