import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { StorageNotice } from "../../storage/StorageNotice.tsx";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { useHydrated } from "../../ui/useHydrated.ts";
import { teachPageLabs } from "../labForm/currentLab.ts";
import { blankForm } from "../labForm/form.ts";
import type { LabEntry, LabList } from "../labForm/labList.ts";
import { type Choices, FIRST_POINTS, type FormProps, titlesIn } from "./choices.ts";
import { DeadlineFields } from "./DeadlineFields.tsx";
import { InlineExercises } from "./InlineExercises.tsx";
import { LabField } from "./LabField.tsx";
import { ShareLab } from "./ShareLab.tsx";
import { ShortNameNotices } from "./ShortNameNotices.tsx";
import { StartFrom } from "./StartFrom.tsx";
import { Tasks } from "./Tasks.tsx";
import { TickList } from "./TickList.tsx";
import { useChoices } from "./useChoices.ts";
import { YourLabs } from "./YourLabs.tsx";
import "../../ui/forms.css";
import "./assign.css";

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="assign-part lab-card stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Exercises({ form: { exercises }, change, choices }: FormProps & { choices: Choices }): JSX.Element {
  function tick(id: string, isTicked: boolean): void {
    const others = exercises.filter((exercise) => exercise.id !== id);
    change({ exercises: isTicked ? [...others, { id, points: FIRST_POINTS }] : others });
  }

  return (
    <TickList
      label="Exercises"
      groups={choices.exercises}
      ticked={exercises.map(({ id }) => id)}
      pathOf={(id) => `/exercises/${id}/`}
      onTick={tick}
    />
  );
}

function Lessons({ form, change, choices }: FormProps & { choices: Choices }): JSX.Element {
  const titles = titlesIn(choices.lessons);
  const items = form.lessons.filter((id) => !titles.has(id)).map((id) => ({ id, title: id }));
  return (
    <TickList
      label="Lessons to read first"
      groups={items.length > 0 ? [...choices.lessons, { title: "Not on this site", items }] : choices.lessons}
      ticked={form.lessons}
      pathOf={(id) => `/${id}/`}
      onTick={(id, isTicked) =>
        change({ lessons: isTicked ? [...form.lessons, id] : form.lessons.filter((other) => other !== id) })
      }
    />
  );
}

interface Props {
  list: LabList;
  choices: Choices;
  /** Given on a classroom server: the id of a lab that is already assigned, and the labs that `/teach/` holds. */
  classroom?: { fixedId?: string; built: LabEntry[] };
  /** What to do with the lab, in place of its link. */
  children?: ComponentChildren;
}

export function Builder({ choices }: { choices: Choices }): JSX.Element {
  return <LabBuilder list={teachPageLabs} choices={useChoices(choices)} />;
}

/** Builds a lab, saving it in this browser at each change. */
export function LabBuilder({ list, choices, classroom, children }: Props): JSX.Element {
  const unlessSealed = choices.exercises.some(({ isSealed }) => isSealed) && ", unless they are sealed";
  const isReady = useHydrated();
  // The built page must not show the time zone of the machine that built it.
  const form = isReady ? list.get() : { ...blankForm(), zone: "" };
  const props: FormProps = {
    form,
    change: (changes) => list.set({ ...list.get(), ...changes }),
  };
  const [message, say] = useState("");
  const shared = { list, say, noun: classroom ? "drafts" : "labs" } as const;
  // What is open or half done in one lab must not carry over to the next.
  const labKey = isReady ? list.openKey() : "";

  return (
    <fieldset class="assign stack" disabled={!isReady} aria-label="Lab builder">
      <div class="assign-labs">
        <YourLabs
          {...shared}
          isReady={isReady}
          unstored={classroom?.fixedId ? "The lab as it is assigned" : "A new lab"}
        />
        <StartFrom {...shared} choices={choices} built={classroom?.built} />
        <LiveNotice>{message}</LiveNotice>
      </div>
      <div class="assign-parts stack">
        {isReady && <StorageNotice />}
        <Part title="1. Describe the lab">
          <div class="assign-fields">
            <LabField {...props} name="title" hint="Use the name of its column in your gradebook." />
            {!classroom?.fixedId && (
              <LabField
                {...props}
                name="id"
                hint="Optional. Work is saved under it, so each lab needs its own."
              />
            )}
          </div>
          {isReady && !classroom?.fixedId && <ShortNameNotices list={list} say={say} />}
          <LabField
            {...props}
            name="instructions"
            kind="long"
            hint={`${classroom ? "" : "Tell students where to upload their hand-in. "}A blank line starts a new paragraph, and Markdown works.`}
          />
        </Part>
        <Part title="2. Tick exercises, or write your own">
          <p class="lab-notice">
            <strong>The solutions to these exercises are public{unlessSealed}.</strong> They come with this
            site, as do the tests, and turning hints off does not hide them. Grading points out close copies,
            but do not use these for an exam.
          </p>
          <Exercises {...props} choices={choices} />
          <InlineExercises key={`own ${labKey}`} {...props} />
          <Tasks key={labKey} {...props} groups={choices.exercises} />
        </Part>
        <Part title="3. Lessons to read first (optional)">
          <Lessons {...props} choices={choices} />
        </Part>
        <Part title="4. Deadline (optional)">
          <DeadlineFields {...props} />
        </Part>
        <Part title="5. Marks and hints">
          <div class="assign-fields">
            <LabField
              {...props}
              name="style"
              kind="number"
              hint="A share of each task's points, for following the style guide."
            />
            <LabField {...props} name="types" kind="number" hint="With both at 0, only the tests count." />
          </div>
          <Tick isOn={form.hints} onChange={(hints) => props.change({ hints })}>
            Show hints and “Show me where”. The last hint is the solution
            {form.own?.length ? ", except in exercises that you wrote" : ""}.
          </Tick>
        </Part>
      </div>
      {children ?? <ShareLab key={labKey} list={list} form={form} />}
    </fieldset>
  );
}
