import type { JSX } from "preact";
import { type CaseTurn, turnsOf } from "../../../core/checks/cases/case.ts";
import type { CaseForm, InlineForm } from "../../../core/work/labFormRow.ts";
import { Button } from "../../ui/Button.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { VERBATIM } from "../../ui/verbatim.ts";
import { isRecorded } from "../labForm/inlineForm.ts";
import { Turn } from "./Turn.tsx";

interface Props {
  inline: InlineForm;
  one: CaseForm;
  number: number;
  change(changes: Partial<CaseForm>): void;
  onRemove(): void;
}

function Result({ inline, one, change }: Props): JSX.Element {
  const { recorded, problem } = one;
  if (!inline.solution.trim() && !recorded.turns && !recorded.returns && !recorded.throws)
    return <p class="lab-small">The result appears here once there is a solution.</p>;
  if (inline.problem) return <p class="lab-small">There is no result until the solution runs.</p>;
  if (problem) return <p class={one.call || one.answers ? "lab-problem" : "lab-small"}>{problem}</p>;
  const turns = turnsOf(recorded);

  function choose(index: number, turn: CaseTurn, choice: CaseTurn = turn): void {
    change({
      recorded: { ...recorded, turns: turns.with(index, turn) },
      choices: turns.map((_, at) => (at === index ? choice : (one.choices[at] ?? null))),
    });
  }

  /** The choice keeps the picked words, so that they come back when exact lines are turned off. */
  function setExact(index: number, turn: CaseTurn, lines: string[] | undefined): void {
    const { answer, shown } = turn;
    const before = one.choices[index];
    const picked = before?.shown === shown ? before : undefined;
    if (lines) choose(index, { answer, shown, lines }, { ...turn, lines });
    else choose(index, { answer, shown, says: picked?.says ?? [], anyOrder: picked?.anyOrder });
  }

  return (
    <>
      {turns.map((turn, index) => (
        <Turn
          key={index}
          turn={turn}
          isAnyOrder={inline.anyOrder === true}
          printed={one.printed?.[index] ?? []}
          onChoose={(chosen) => choose(index, chosen)}
          onExact={(lines) => setExact(index, turn, lines)}
        />
      ))}
      {recorded.returns !== undefined && (
        <p>
          Must return <code>{recorded.returns}</code>
        </p>
      )}
      {recorded.throws && <p>Must throw an error, in any words</p>}
      {recorded.argsAfter !== undefined && (
        <p>
          Must change what it is given to <code>{recorded.argsAfter.slice(1, -1)}</code>
        </p>
      )}
    </>
  );
}

export function CaseCard(props: Props): JSX.Element {
  const { inline, one, number, change } = props;
  const isFunction = inline.kind === "function";
  const asks = !isFunction || one.answers !== "" || /\bprompt\b/.test(inline.solution);
  return (
    <li class="write-case" aria-label={`Case ${number}`} data-private={one.recorded.private}>
      <div class="write-case-head cluster">
        <strong>Case {number}</strong>
        <Tick
          isOn={one.recorded.private}
          onChange={(isOn) => change({ recorded: { ...one.recorded, private: isOn || undefined } })}
        >
          Private
        </Tick>
        <Button isQuiet aria-label={`Remove case ${number}`} onClick={props.onRemove}>
          Remove
        </Button>
      </div>
      <div class="write-stack">
        {isFunction && (
          <label class="lab-field">
            Call to make
            <input
              {...VERBATIM}
              data-symbols
              value={one.call}
              placeholder={inline.function ? `${inline.function}(…)` : "double(4)"}
              onInput={(event) => change({ call: event.currentTarget.value })}
            />
          </label>
        )}
        {asks && (
          <label class="lab-field">
            Answers, one to a line
            <textarea
              {...VERBATIM}
              rows={Math.max(2, one.answers.split("\n").length)}
              value={one.answers}
              onInput={(event) => change({ answers: event.currentTarget.value })}
            />
          </label>
        )}
      </div>
      <div class="write-stack write-result" aria-busy={!isRecorded(inline)}>
        <Result {...props} />
      </div>
    </li>
  );
}
