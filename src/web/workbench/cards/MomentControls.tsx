import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Deck } from "../../../core/plans/cards/deck.ts";
import { valueText } from "../../../core/plans/cards/wording.ts";
import type { Moment } from "./moments.ts";

interface Props {
  deck: Deck;
  moments: readonly Moment[];
  at: number;
  onGoTo(at: number): void;
}

function Values({ deck, moment }: { deck: Deck; moment: Moment }): JSX.Element {
  return (
    <dl class="cards-values" aria-live="off">
      {Object.entries(deck.values).map(([name, words]) => (
        <div
          key={name}
          data-changed={moment.changed.includes(name)}
          data-set={Object.hasOwn(moment.values, name)}
        >
          <dt>{words}</dt>
          <dd>{Object.hasOwn(moment.values, name) ? valueText(moment.values[name]) : "not set yet"}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Back and forth through a game, with what has just happened and what the game remembers. */
export function MomentControls({ deck, moments, at, onGoTo }: Props): JSX.Element | null {
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), []);
  // An answer takes its field away, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) next.current?.focus({ preventScroll: true });
  }, [moments]);
  const moment = moments[at];
  if (!moment) return null;
  const last = moments.length - 1;
  const moves = [
    { name: "Start", key: "Home", to: 0 },
    { name: "Back", key: "ArrowLeft", to: Math.max(0, at - 1) },
    { name: "Next", key: "ArrowRight", to: Math.min(last, at + 1) },
    { name: "End", key: "End", to: last },
  ];

  function onKeyDown(event: KeyboardEvent): void {
    const move = moves.find(({ key }) => key === event.key);
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onGoTo(move.to);
  }

  return (
    <>
      <div class="cards-moves">
        {moves.map(({ name, key, to }) => (
          <button
            key={name}
            type="button"
            ref={name === "Next" ? next : undefined}
            class={name === "Next" ? "button primary" : "button"}
            aria-keyshortcuts={key}
            aria-disabled={to === at}
            onClick={() => onGoTo(to)}
            onKeyDown={onKeyDown}
          >
            {name}
          </button>
        ))}
        <input
          type="range"
          aria-label="Moment in the game"
          aria-valuetext={`${at + 1} of ${moments.length}`}
          min={0}
          max={last}
          value={at}
          onInput={(event) => onGoTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="cards-story" aria-live="polite" aria-atomic="true">
        {moment.story}
      </p>
      <Values deck={deck} moment={moment} />
    </>
  );
}
