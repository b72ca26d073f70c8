import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../../../core/sandbox/trace/types.ts";
import { type Drawn, type DrawnFrame, type DrawnSlot, drawFrames } from "./memory.ts";
import { reveal } from "./reveal.ts";

function Change({ change }: Pick<DrawnSlot, "change">): JSX.Element | null {
  return change ? <span class="visually-hidden"> ({change})</span> : null;
}

function Drawing({ drawn }: { drawn: Drawn }): JSX.Element {
  if (drawn.is === "text") return <span class="stepper-text">{drawn.text}</span>;
  const tag = drawn.tag && <b class="stepper-tag">{drawn.tag}</b>;
  if (drawn.is === "same") {
    return (
      <span class="stepper-same">
        {tag} the same {drawn.kind} as {drawn.as}
      </span>
    );
  }
  const { kind, more } = drawn.thing;
  const isEmpty = drawn.cells.length + more === 0;
  return (
    <div class="stepper-thing cluster" data-shared={tag !== undefined}>
      {tag}
      {(isEmpty || kind !== "array") && <span class="stepper-note">{isEmpty ? `empty ${kind}` : kind}</span>}
      {drawn.cells.map(({ label, drawn: inner, change }, at) => (
        <div class="stepper-cell" key={at} data-change={change}>
          <small>{label} </small>
          <Drawing drawn={inner} />
          <Change change={change} />
        </div>
      ))}
      {more > 0 && <span class="stepper-note">and {more.toLocaleString("en")} more</span>}
    </div>
  );
}

function Variable({ slot, isResult }: { slot: DrawnSlot; isResult?: boolean }): JSX.Element {
  return (
    <div class="stepper-variable cluster" data-change={slot.change} data-result={isResult}>
      <dt>{slot.label}</dt>
      <dd>
        <Drawing drawn={slot.drawn} />
        <Change change={slot.change} />
        {slot.was !== undefined && <span class="stepper-note stepper-was"> was {slot.was}</span>}
      </dd>
    </div>
  );
}

function FrameCard({ drawn, isLatest }: { drawn: DrawnFrame; isLatest: boolean }): JSX.Element {
  const { frame, title, scopes, returns } = drawn;
  return (
    <li class="stepper-frame" data-latest={isLatest}>
      <div class="stepper-frame-title">
        <strong>{title}</strong>
        {!isLatest && frame.line > 0 && <span class="stepper-note"> waiting on line {frame.line}</span>}
      </div>
      {scopes.length === 0 && !returns && <div class="stepper-note">No variables yet.</div>}
      {scopes.map(({ id, label, slots }) => (
        <div key={id} class={label && "stepper-block"}>
          {label && <div class="stepper-note">In {label.startsWith("this") ? label : `the ${label}`}</div>}
          <dl>
            {slots.map((slot) => (
              <Variable key={slot.label} slot={slot} />
            ))}
          </dl>
        </div>
      ))}
      {returns && (
        <dl>
          <Variable slot={returns} isResult />
        </dl>
      )}
    </li>
  );
}

/** The call stack, with the latest call on top. */
export function Frames({ step, before }: { step: Step; before?: Step }): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.scrollTo(0, 0), [step.frames.at(-1)?.id]);
  useLayoutEffect(() => reveal(pane.current, "[data-change], [data-result]"), [step]);
  const hidden = step.depth + 1 - step.frames.length;
  // A test calls a function directly, so there is no main program to speak of unless it has variables.
  const frames = drawFrames(step, before).filter(
    ({ frame, scopes }, at) => at === 0 || frame.line > 0 || scopes.length > 0,
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="stepper-frames" aria-label="Calls and variables" tabIndex={0} ref={pane}>
      <ol class="bare-list stack">
        {frames.map((drawn, at) => (
          <Fragment key={drawn.frame.id}>
            <FrameCard drawn={drawn} isLatest={at === 0} />
            {hidden > 0 && at === step.frames.length - 2 && (
              <li class="stepper-note">Earlier calls not shown: {hidden}</li>
            )}
          </Fragment>
        ))}
      </ol>
    </section>
  );
}
