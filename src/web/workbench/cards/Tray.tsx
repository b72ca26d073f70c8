import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Deck } from "../../../core/plans/cards/deck.ts";
import { MAX_LEVELS, MAX_STEPS } from "../../../core/plans/plan.ts";
import type { OutlineStep } from "../../../core/plans/steps.ts";
import type { Outlining } from "../outliner/useOutliner.ts";
import {
  type CardStep,
  lacksQuestion,
  type Piece,
  piecesOf,
  put,
  putInto,
  putOnto,
  whereNext,
} from "./pieces.ts";

const GROUPS = [
  ["big", "Big cards"],
  ["small", "Cards"],
  ["forms", "Repeats and choices"],
  ["questions", "Questions"],
] as const;

interface Props {
  deck: Deck;
  steps: readonly CardStep[];
  outlining: Outlining<OutlineStep>;
}

/** Each group is one stop for Tab, and the arrow keys move within it. */
function Group({
  name,
  pieces,
  onChoose,
  onPress,
}: {
  name: string;
  pieces: Piece[];
  onChoose(event: MouseEvent, piece: Piece): void;
  onPress(event: PointerEvent, piece: Piece): void;
}): JSX.Element | null {
  const [current, setCurrent] = useState(0);
  const group = useRef<HTMLDivElement>(null);
  if (pieces.length === 0) return null;

  function onKeyDown(event: KeyboardEvent): void {
    const [back, on] = [current - 1, (current + 1) % pieces.length];
    const to = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    [...(group.current?.querySelectorAll("button") ?? [])].at(to)?.focus();
  }

  return (
    <div class="cards-group" role="toolbar" aria-label={name} ref={group} onKeyDown={onKeyDown}>
      <span aria-hidden="true">{name}</span>
      {pieces.map((piece, index) => (
        <button
          key={piece.text}
          type="button"
          class="cards-piece"
          data-kind={piece.kind}
          tabIndex={index === current ? 0 : -1}
          onFocus={() => setCurrent(index)}
          onClick={(event) => onChoose(event, piece)}
          onPointerDown={(event) => onPress(event, piece)}
        >
          {piece.text.replace(/ $/, " …")}
          <span class="cards-grip" />
        </button>
      ))}
    </div>
  );
}

/** The cards, repeats, choices and questions, to click, tap or drag into the plan. */
export function Tray({ deck, steps, outlining }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<{ text: string; at: string }>();
  const latest = useRef<string>();
  const wasDragged = useRef(false);
  const active = steps.find(({ id }) => id === outlining.active);
  const pieces = piecesOf(deck);
  const at = JSON.stringify([active, steps.length]);
  const groups = useRef<HTMLDivElement>(null);
  const wantsQuestion = active !== undefined && lacksQuestion(active);
  // The questions are last, and a short tray would hide them just when one is needed.
  useLayoutEffect(() => {
    groups.current?.scrollTo(0, wantsQuestion ? groups.current.scrollHeight : 0);
  }, [wantsQuestion]);

  function choose({ detail }: MouseEvent, piece: Piece): void {
    // A double click means one card. Quick taps on two cards are counted as one too, and mean both.
    const isDouble = detail > 1 && latest.current === piece.text;
    if (!active || wasDragged.current || isDouble) return;
    latest.current = piece.text;
    const edited = put(steps, active, piece, deck);
    const text =
      piece.kind === "link"
        ? `“${piece.text.trim()}” joins two questions. First choose a step that has a question.`
        : `That does not fit here. A plan has room for ${MAX_STEPS} steps on ${MAX_LEVELS} levels.`;
    setRefusal(edited ? undefined : { text, at });
    if (edited) outlining.apply(edited);
  }
  function press(event: PointerEvent, piece: Piece): void {
    outlining.carry(event, {
      label: piece.text,
      into: (gap) => putInto(steps, gap, piece),
      onto: (step) => putOnto(steps, step, piece, deck),
      onEnd(): void {
        // A piece that is dragged back to the tray gets a click as it is let go.
        wasDragged.current = true;
        setTimeout(() => {
          wasDragged.current = false;
        });
      },
    });
  }

  return (
    <section class="cards-tray" aria-label="Tray">
      <p class="cards-where">
        <span aria-live="polite">{refusal?.at === at && refusal.text}</span>
        {refusal?.at !== at && active && whereNext(active)}
      </p>
      <div class="cards-groups" ref={groups}>
        {GROUPS.map(([key, name]) => (
          <Group key={key} name={name} pieces={pieces[key]} onChoose={choose} onPress={press} />
        ))}
      </div>
    </section>
  );
}
