/** What a learner reads and fills in, for each kind of question. */
import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { compareText, shuffledBy } from "../../../core/base/collections.ts";
import { safeHtml } from "../../../core/base/markdown.ts";
import type { Posed } from "../../../core/lessons/questions/pose.ts";
import { GAP } from "../../../core/lessons/questions/question.ts";
import { randomNumbers } from "../../../core/sandbox/random.ts";
import { VERBATIM } from "../../ui/verbatim.ts";
import { InlineCode } from "../../workbench/activity/Frame.tsx";
import { Listing } from "../activities/Listing.tsx";
import { linesOf, TraceGrid } from "../activities/TraceGrid.tsx";

interface Props<Kind extends Posed["kind"] = Posed["kind"]> {
  posed: Extract<Posed, { kind: Kind }>;
  typed: readonly string[];
  onType(typed: string[]): void;
  isAnswered: boolean;
}

export function Printed({ label, text }: { label?: string; text: string }): JSX.Element {
  return (
    <div>
      <span class="activity-label">{label}</span>
      <pre class="question-output">{text.trim() === "" ? <i>nothing</i> : text}</pre>
    </div>
  );
}

export function Words({ markdown }: { markdown: string }): JSX.Element {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: safeHtml(markdown) }} />;
}

function PredictFields({ posed, typed: [text = ""], onType, isAnswered }: Props<"predict">): JSX.Element {
  return (
    <>
      <Listing source={posed.source} />
      <div class="activity-part question-pair">
        <label>
          <span class="activity-label">
            {isAnswered ? "You said" : "Put each printed line on a line of its own."}
          </span>
          <textarea
            {...VERBATIM}
            class="activity-field question-field text-box"
            rows={Math.max(isAnswered ? 1 : 3, text.split("\n").length)}
            maxLength={500}
            readOnly={isAnswered}
            value={text}
            onInput={({ currentTarget }) => onType([currentTarget.value])}
          />
        </label>
        {isAnswered && <Printed label="It prints" text={posed.output} />}
      </div>
    </>
  );
}

function TraceFields({ posed: { source, table }, typed, onType, isAnswered }: Props<"trace">): JSX.Element {
  return (
    <>
      <Listing source={source} marked={linesOf(table)} />
      <div class="activity-part">
        <TraceGrid table={table} typed={typed} onType={onType} shows={isAnswered ? "answers" : "nothing"} />
      </div>
    </>
  );
}

function ChooseFields({ posed, typed: [chosen], onType, isAnswered }: Props<"choose">): JSX.Element {
  const name = useId();
  const { source, variant, output } = posed;
  const texts = posed.options.map(({ text }) => text);
  const options = shuffledBy(texts.toSorted(compareText), randomNumbers({ seed: variant + source.length }));
  const gapLine = source.split("\n").findIndex((line) => line.includes(GAP)) + 1;
  return (
    <>
      <Listing source={source} marked={[gapLine]} />
      <div class="activity-part">
        <Printed label="It should print" text={output} />
        <fieldset class="question-options stack" disabled={isAnswered}>
          <legend class="activity-label">What goes in the gap on line {gapLine}?</legend>
          {options.map((text) => (
            <label key={text} data-right={isAnswered && text === texts[0]}>
              <input type="radio" name={name} checked={text === chosen} onChange={() => onType([text])} />
              <InlineCode source={text} />
              {isAnswered && text === texts[0] && <strong>The right one</strong>}
            </label>
          ))}
        </fieldset>
      </div>
    </>
  );
}

function submitOnEnter(event: TargetedKeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

function BugFields({
  posed,
  typed: [chosen = "", text = ""],
  onType,
  isAnswered,
}: Props<"bug">): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const wasJustChosen = useRef(false);
  const lines = posed.source.split("\n").map((line) => line.trim());
  useEffect(() => {
    if (wasJustChosen.current) field.current?.focus();
    wasJustChosen.current = false;
  }, [chosen]);

  function renderLine(line: number, code: ComponentChildren): ComponentChildren {
    const written = lines[line - 1] ?? "";
    if (isAnswered || posed.given.includes(line) || !/\w/.test(written)) return <code>{code}</code>;
    function choose(): void {
      if (chosen === String(line)) return void field.current?.focus();
      wasJustChosen.current = true;
      onType([String(line), written]);
    }
    return (
      <button
        type="button"
        class="question-line bare-button"
        aria-pressed={chosen === String(line)}
        onClick={choose}
      >
        <code>{code}</code> <span>Change</span>
      </button>
    );
  }

  return (
    <>
      <div class="activity-part">
        <Words markdown={posed.goal} />
        <div class="question-pair">
          <Printed label="It should print" text={posed.output} />
          <Printed label="But it prints" text={posed.printed} />
        </div>
      </div>
      <Listing source={posed.source} marked={[Number(chosen)]} renderLine={renderLine} />
      {chosen && (
        <label class="activity-part">
          <span class="activity-label">Your line {chosen}</span>
          {/* One line of code, which a phone must be able to wrap. */}
          <textarea
            {...VERBATIM}
            class="activity-field question-field text-box"
            rows={2}
            maxLength={200}
            readOnly={isAnswered}
            value={text}
            ref={field}
            onInput={({ currentTarget }) => onType([chosen, currentTarget.value.replaceAll("\n", " ")])}
            onKeyDown={submitOnEnter}
          />
        </label>
      )}
    </>
  );
}

export function Fields({ posed, ...rest }: Props): JSX.Element {
  switch (posed.kind) {
    case "predict":
      return <PredictFields posed={posed} {...rest} />;
    case "trace":
      return <TraceFields posed={posed} {...rest} />;
    case "choose":
      return <ChooseFields posed={posed} {...rest} />;
    case "bug":
      return <BugFields posed={posed} {...rest} />;
  }
}
