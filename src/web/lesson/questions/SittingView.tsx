import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Pooled } from "../../../core/lessons/questions/draw.ts";
import { daysUntilDue } from "../../../core/lessons/questions/review.ts";
import type { Sitting, SittingItem } from "../../../core/lessons/questions/sitting.ts";
import { href } from "../../ui/href.ts";
import { KIND_NAMES, QuestionCard } from "./QuestionCard.tsx";
import { addRecall, recallsOf, whenText } from "./recalls.ts";
import "../activities/traceTable.css";
import "./questions.css";

interface Props {
  pool: readonly Pooled[];
  sitting: Sitting;
  onChange(sitting: Sitting): void;
  /** The learner pressed a button to begin, so the first question takes the focus. */
  wasJustStarted: boolean;
  /** What comes after the result. */
  children: ComponentChildren;
}

type Asked = Pooled & { item: SittingItem };

function Result({ asked }: { asked: readonly Asked[] }): JSX.Element {
  return (
    <ol class="question-results bare-list">
      {asked.map(({ item, question, lesson }) => (
        <li key={item.id} data-result={item.result}>
          <strong>{item.result === "right" ? "Right" : "Missed"}</strong>
          <span>
            {KIND_NAMES[question.kind]}, from <a href={href(lesson.path)}>{lesson.title}</a>
          </span>
          <small>Due again {whenText(daysUntilDue(recallsOf(item.id), Date.now()))}</small>
        </li>
      ))}
    </ol>
  );
}

/** A few questions, one at a time, and then how they went. Every answer counts towards the review. */
export function SittingView({ pool, sitting, onChange, wasJustStarted, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const takesFocus = useRef(wasJustStarted);
  const asked = sitting.items.flatMap((item): Asked[] =>
    pool.filter(({ question }) => question.id === item.id).map((pooled) => ({ ...pooled, item })),
  );
  const current = asked[sitting.position];

  useEffect(() => {
    if (takesFocus.current) heading.current?.focus();
    takesFocus.current = true;
  }, [sitting.position, sitting.startedAt]);

  function change(to: Partial<SittingItem>): void {
    onChange({
      ...sitting,
      items: sitting.items.map((item) => (item === current?.item ? { ...item, ...to } : item)),
    });
  }

  const right = asked.filter(({ item }) => item.result === "right").length;
  return (
    <section class="sitting">
      <div class="sitting-head cluster">
        <h2 ref={heading} tabIndex={-1}>
          {current
            ? `Question ${sitting.position + 1} of ${asked.length}`
            : `${right} of ${asked.length} right`}
        </h2>
        <div class="sitting-marks" aria-hidden="true">
          {asked.map(({ item }) => (
            <span key={item.id} data-result={item.result} data-current={item === current?.item} />
          ))}
        </div>
      </div>
      {current ? (
        <QuestionCard
          key={`${sitting.startedAt} ${current.item.id}`}
          {...current}
          nextLabel={current === asked.at(-1) ? "See how it went" : "Next question"}
          onType={(typed) => change({ typed })}
          onAnswer={(isRight) => {
            addRecall(current.item.id, isRight);
            change({ result: isRight ? "right" : "missed" });
          }}
          onNext={() => onChange({ ...sitting, position: sitting.position + 1 })}
        />
      ) : (
        <>
          <Result asked={asked} />
          {children}
        </>
      )}
    </section>
  );
}
