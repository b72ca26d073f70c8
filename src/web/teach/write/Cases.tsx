import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { shortened } from "../../../core/base/words.ts";
import { INLINE_LIMITS } from "../../../core/exercises/inline/exercise.ts";
import type { CaseForm } from "../../../core/work/labFormRow.ts";
import { CaseCard } from "./CaseCard.tsx";
import { type InlineFormProps, newCase } from "./drafts.ts";
import { Removed } from "./Removed.tsx";
import { Rules } from "./Rules.tsx";

export function Cases({ inline, change }: InlineFormProps): JSX.Element {
  const { cases, removedCases = [] } = inline;
  const [added, setAdded] = useState<string>();
  const list = useRef<HTMLOListElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (added) list.current?.querySelector<HTMLElement>("li:last-child .lab-field > *")?.focus();
  }, [added]);

  function add(): void {
    const one = newCase();
    change({ cases: [...cases, one] });
    setAdded(one.key);
  }

  function remove(one: CaseForm, index: number): void {
    const kept = one.call || one.answers ? [{ one, index }] : [];
    change({ cases: cases.toSpliced(index, 1), removedCases: [...removedCases, ...kept] });
    addButton.current?.focus();
  }

  const removed = removedCases.map(({ one, index }) => {
    const others = removedCases.filter((other) => other.one !== one);
    const typed = [inline.kind === "function" ? one.call : "", ...one.answers.split("\n")].filter(Boolean);
    return {
      key: one.key,
      name: shortened(typed.join(", ") || one.call, 60),
      onBack(): void {
        change({ cases: cases.toSpliced(index, 0, one), removedCases: others });
        addButton.current?.focus();
      },
      onDelete: () => change({ removedCases: others }),
    };
  });

  return (
    <div class="write-stack">
      <h5>Cases</h5>
      <p class="lab-small">
        Your solution is run on each case, and a student's must do the same. Each case is an equal share of
        the points, and a right result in the wrong form earns half. A <strong>private</strong> case stays out
        of the link and runs when you grade, so it catches a program that was fitted to the others.
      </p>
      {cases.some(({ recorded }) => recorded.turns?.some(({ shown }) => shown)) && (
        <p class="lab-small">
          <strong>Press the words that matter</strong>, and students may word the rest as they like. Capitals
          do not count. Choose only what your task asks for. With a keyboard, use the arrows and Space.
        </p>
      )}
      <ol class="write-stack" ref={list}>
        {cases.map((one, index) => (
          <CaseCard
            key={one.key}
            inline={inline}
            one={one}
            number={index + 1}
            change={(changes) => change({ cases: cases.with(index, { ...one, ...changes }) })}
            onRemove={() => remove(one, index)}
          />
        ))}
      </ol>
      <div class="lab-row">
        <button
          type="button"
          class="button"
          ref={addButton}
          disabled={cases.length >= INLINE_LIMITS.cases}
          onClick={add}
        >
          Add a case
        </button>
      </div>
      <Removed noun="cases" items={removed} />
      <Rules inline={inline} change={change} />
    </div>
  );
}
