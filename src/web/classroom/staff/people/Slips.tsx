import type { JSX } from "preact";
import { csvText } from "../../../../core/base/csv.ts";
import { counted, slugOf } from "../../../../core/base/words.ts";
import type { ClassDetail, Slip } from "../../../../core/protocol/shapes.ts";
import { Action } from "../../../ui/Action.tsx";
import { download } from "../../../ui/download.ts";
import { timeText } from "../../../ui/timeText.ts";
import { entryLink } from "../parts/classProps.ts";
import { dropSlips, keepSlips, slips } from "./heldSlips.ts";

import "./roster.css";

export function SlipCard({ slip, theClass }: { slip: Slip; theClass: ClassDetail }): JSX.Element {
  return (
    <div class="staff-slip">
      <strong>
        <bdi>{slip.name}</bdi>
      </strong>
      <span>
        Go to {entryLink()} and press <b>I have a slip</b>. Then type
      </span>
      <code>{slip.token}</code>
      <span class="lab-small">
        It works once, until {timeText(slip.expiresAt)}. After that, sign in to {theClass.name} with the class
        code <b>{theClass.code}</b>, your name as it is here, and your password.
      </span>
    </div>
  );
}

export function Slips({ theClass }: { theClass: ClassDetail }): JSX.Element | null {
  const held = slips.value[theClass.id];
  if (!held) return null;
  const { list, isKept } = held;

  function save(): void {
    const rows = list.map(({ name, token, expiresAt }) => [
      name,
      token,
      entryLink(`#pass=${token}`),
      theClass.code,
      expiresAt,
    ]);
    const text = csvText([["name", "slip", "link", "class code", "expires"], ...rows]);
    download(`${slugOf(theClass.name) || "class"}-slips.csv`, text, "text/csv");
    keepSlips(theClass.id, list);
  }

  function printSlips(): void {
    print();
    keepSlips(theClass.id, list);
  }

  return (
    <section class="lab-card staff-card staff-slips" aria-label="Slips">
      <h2>{counted(list.length, "slip")} to hand out</h2>
      <p>
        Each lets one student choose a password. <strong>Print or download them now:</strong> they go when you
        leave this page.
      </p>
      <div class="lab-row">
        <Action label="Print the slips" isPrimary onRun={printSlips} />
        <Action label="Download the slips" onRun={save} />
        <Action
          label="Put them away"
          question={isKept ? undefined : "You have not printed or downloaded these slips. Put them away?"}
          onRun={() => dropSlips(theClass.id)}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="staff-sheet" aria-label="The slips" tabIndex={0}>
        {list.map((slip) => (
          <SlipCard key={slip.token} slip={slip} theClass={theClass} />
        ))}
      </section>
    </section>
  );
}
