import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import { HOW_TO_WRITE, type Hunt } from "../../../core/lessons/activities/bugs/hunt.ts";
import type { Case } from "../../../core/lessons/activities/bugs/tryCase.ts";
import { ROWS, type Saved } from "../../../core/work/table.ts";
import { useWarmUp } from "../../engine/useWarmUp.ts";
import { Button } from "../../ui/Button.tsx";
import { throwLoadError } from "../../ui/loadError.ts";
import { useJob } from "../../ui/useJob.ts";
import { VERBATIM } from "../../ui/verbatim.ts";
import {
  ActivityFrame,
  ActivityReply,
  InlineCode,
  type ReplyWords,
} from "../../workbench/activity/Frame.tsx";
import { pageEngine } from "../../workbench/activity/pageEngine.ts";
import { useSaved } from "../../workbench/activity/saved.ts";
import { BugList, catchOf } from "./BugList.tsx";

interface Props {
  saveAs: string;
  hunt: Hunt;
  /** The exercise's task. */
  task?: ComponentChildren;
  /** Shown once every bug is caught. */
  children?: ComponentChildren;
}

const FRESH: Saved<"bugHunt"> = { typed: [], cases: [], done: false };

function remarkOn(hiding: number, hidingBefore: number): ReplyWords {
  if (hiding === 0) return { tone: "pass", headline: "All caught!", detail: "Your tests expose every bug." };
  const left = `${hiding} ${hiding === 1 ? "is" : "are"} still hiding.`;
  const caught = hidingBefore - hiding;
  return caught > 0
    ? { tone: "pass", headline: `Caught ${caught === 1 ? "one" : caught}!`, detail: left }
    : {
        tone: "plain",
        detail: `That test is right, but it catches no new bug. ${left} Try a different kind of case.`,
      };
}

/** The learner writes test cases, which must agree with the reference and expose the planted bugs. */
export function CatchBugs({ saveAs, hunt, task, children }: Props): JSX.Element {
  const { functionName, parameters, returnType, bugs } = hunt;
  const [{ typed, cases, done }, save, latest] = useSaved(ROWS.bugHunt, saveAs, FRESH);
  const [said, setSaid] = useState<ReplyWords & { answer?: string }>();
  const form = useRef<HTMLFormElement>(null);
  const job = useJob();
  useWarmUp("sandbox");
  const fields = [...parameters, { name: "should return", type: returnType }];
  const hidingFrom = (tests: Case[]): number => bugs.filter((bug) => !catchOf(bug, tests)).length;
  const focusOn = (field: number): void => form.current?.querySelectorAll("input")[field]?.focus();

  async function add(): Promise<void> {
    // Loaded late, since it brings a parser that the page does not need at first.
    const { tryCase } = await import("../../../core/lessons/activities/bugs/tryCase.ts").catch(
      throwLoadError,
    );
    const trial = await tryCase(pageEngine, hunt, typed);
    if (trial.kind !== "accepted") {
      setSaid({ tone: "fail", detail: trial.message, answer: "answer" in trial ? trial.answer : undefined });
      if (trial.kind === "unreadable") focusOn(trial.field);
      return;
    }
    const before = latest();
    const after = [...before.cases.filter(({ call }) => call !== trial.case.call), trial.case];
    const hiding = hidingFrom(after);
    // The next case may have been started while this one was tried.
    const isUntouched = before.typed.join() === typed.join();
    save({ typed: isUntouched ? [] : before.typed, cases: after, done: before.done || hiding === 0 });
    setSaid(remarkOn(hiding, hidingFrom(before.cases)));
    if (isUntouched && hiding > 0 && form.current?.contains(document.activeElement)) focusOn(0);
  }

  function submit(event: Event): void {
    event.preventDefault();
    job.startIfIdle(add);
  }

  async function startAgain(): Promise<void> {
    if (cases.length > 0) {
      const { confirmed } = await import("../../ui/confirmed.tsx").catch(throwLoadError);
      const question = `Start again? This deletes the ${counted(cases.length, "test")} that you wrote here.`;
      if (!(await confirmed(question, "Start again"))) return;
    }
    save({ typed: [], cases: [] });
    setSaid(undefined);
  }

  const versions = bugs.length === 1 ? "a wrong version" : `${bugs.length} wrong versions`;
  const aim = `We have hidden ${versions} of ${functionName}. A test catches one when that version gives a different answer from the right one.`;
  return (
    <ActivityFrame kind="Catch the bugs" task={aim} isDone={done}>
      <details class="bugs-task">
        <summary class="activity-label">What {functionName} should do</summary>
        {task}
      </details>
      <form class="activity-part" ref={form} onSubmit={submit}>
        <div class="bugs-fields cluster">
          {fields.map(({ name, type }, index) => (
            <label key={name}>
              <span class="activity-label">{name}</span>
              <input
                {...VERBATIM}
                class="activity-field text-box"
                data-symbols
                placeholder={type === "string" ? '"a string"' : type}
                title={`Write ${HOW_TO_WRITE[type]}.`}
                maxLength={280}
                value={typed[index] ?? ""}
                onInput={({ currentTarget: { value } }) =>
                  save({ typed: fields.map((_, at) => (at === index ? value : (latest().typed[at] ?? ""))) })
                }
              />
            </label>
          ))}
          <Button type="submit" isPrimary>
            Add this test
          </Button>
        </div>
      </form>
      <ActivityReply remark={said} job={job} />
      {said?.answer && !job.isBusy && (
        <details class="bugs-task">
          <summary class="activity-label">Show what it should return</summary>
          <InlineCode source={said.answer} />
        </details>
      )}
      <div class="activity-part">
        <BugList bugs={bugs} cases={cases} />
      </div>
      {cases.length > 0 && (
        <div class="activity-part">
          <span class="activity-label">Your tests</span>
          <ul class="bugs-cases bare-list" aria-label="Your tests">
            {cases.map(({ call, expected }) => (
              <li key={call}>
                <InlineCode source={call} /> should return <InlineCode source={expected} />
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="activity-part activity-why" hidden={!done}>
        {children}
      </div>
      <div class="wb-toolbar">
        <button type="button" class="button quiet wb-reset" onClick={() => job.startIfIdle(startAgain)}>
          Start again
        </button>
      </div>
    </ActivityFrame>
  );
}
