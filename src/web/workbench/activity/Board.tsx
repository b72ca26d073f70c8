import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DEEPEST } from "../../../core/lessons/activities/order/depth.ts";
import { indentedByBrackets, without } from "../../../core/lessons/activities/order/lines.ts";
import type { Step } from "../../../core/plans/steps.ts";
import { Button } from "../../ui/Button.tsx";
import { InlineCode } from "./Frame.tsx";
import "./order.css";

export interface BoardProps {
  /** Every line on offer, in the order in which to offer them. */
  lines: readonly string[];
  isCode: boolean;
  placed: readonly Step[];
  onChange(placed: Step[]): void;
  /** What stands before each line. Without it they are counted from 1. */
  numbersOf?(placed: readonly Step[]): string[];
}

const MOVES = [
  { key: "ArrowUp", name: "Move up", sign: "↑", down: -1, right: 0 },
  { key: "ArrowDown", name: "Move down", sign: "↓", down: 1, right: 0 },
  { key: "ArrowLeft", name: "Indent less", sign: "←", down: 0, right: -1 },
  { key: "ArrowRight", name: "Indent more", sign: "→", down: 0, right: 1 },
];
type Move = Pick<(typeof MOVES)[number], "down" | "right">;

/** Lines to pick, move, indent and leave out: by tapping, by the arrow keys or by dragging. */
export function Board({ lines, isCode, placed, onChange, numbersOf }: BoardProps): JSX.Element {
  const [picked, setPicked] = useState(0);
  const [news, setNews] = useState("");
  const board = useRef<HTMLDivElement>(null);
  const dragged = useRef<number>();
  /** Where the focus goes after a change, since the button that had it may be gone. */
  const nextFocus = useRef<string>();
  const chosen = Math.min(picked, placed.length - 1);
  const spare = without(
    lines,
    placed.map(({ text }) => text),
  );
  const numbers = numbersOf?.(placed);
  const show = (text: string): JSX.Element => (isCode ? <InlineCode source={text} /> : <span>{text}</span>);

  useLayoutEffect(() => {
    if (nextFocus.current) board.current?.querySelector<HTMLElement>(nextFocus.current)?.focus();
    nextFocus.current = undefined;
  });
  const focusOn = (list: "placed" | "spare", index: number): void => {
    nextFocus.current = `.order-${list} li:nth-child(${index + 1}) button`;
  };

  function put(others: readonly Step[], index: number, line: Step): void {
    onChange(others.toSpliced(index, 0, line));
    setPicked(index);
    setNews(`${line.text} is line ${index + 1} of ${others.length + 1}, at indent ${line.depth}.`);
  }

  function add(text: string, index: number): void {
    const guess = isCode ? indentedByBrackets([...placed, { text, depth: 0 }]).at(-1) : placed.at(-1);
    put(placed, placed.length, { text, depth: guess?.depth ?? 0 });
    if (spare.length > 1) focusOn("spare", Math.min(index, spare.length - 2));
    else focusOn("placed", placed.length);
  }

  /** Gives the line's new position. */
  function move(from: number, { down, right }: Move): number {
    const line = placed[from];
    const to = Math.min(placed.length - 1, Math.max(0, from + down));
    if (line)
      put(placed.toSpliced(from, 1), to, {
        ...line,
        depth: Math.min(DEEPEST, Math.max(0, line.depth + right)),
      });
    return to;
  }

  function leaveOut(index: number): void {
    if (!placed[index]) return;
    onChange(placed.toSpliced(index, 1));
    setNews(`${placed[index].text} is left out.`);
  }

  function onKey(event: KeyboardEvent, index: number): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const wanted = MOVES.find(({ key }) => key === event.key);
    if (wanted) focusOn("placed", move(index, wanted));
    else if (event.key === "Delete" || event.key === "Backspace") {
      leaveOut(index);
      focusOn(placed.length > 1 ? "placed" : "spare", Math.max(0, index - 1));
    } else return;
    event.preventDefault();
  }

  function dragOver(event: DragEvent, index: number): void {
    if (dragged.current === undefined) return;
    event.preventDefault();
    if (dragged.current !== index)
      dragged.current = move(dragged.current, { down: index - dragged.current, right: 0 });
  }

  return (
    <div ref={board}>
      <div class="activity-part">
        <span class="activity-label">Your {isCode ? "program" : "plan"}</span>
        <ol class="order-placed bare-list stack">
          {placed.length === 0 && <li class="order-empty">Choose the first line from those below.</li>}
          {placed.map(({ text, depth }, index) => (
            <li
              key={index}
              draggable
              onDragStart={() => {
                dragged.current = index;
              }}
              onDragOver={(event) => dragOver(event, index)}
              onDragEnd={() => {
                dragged.current = undefined;
              }}
            >
              <button
                type="button"
                class="order-line"
                style={{ "--depth": depth }}
                aria-pressed={index === chosen}
                onClick={() => setPicked(index)}
                onKeyDown={(event) => onKey(event, index)}
              >
                <span class="order-number">{numbers?.[index] ?? index + 1}</span> {show(text)}
                <span class="visually-hidden">, indent {depth}</span>
              </button>
            </li>
          ))}
        </ol>
        <div class="order-tools cluster">
          {MOVES.map((one) => (
            <Button
              key={one.key}
              aria-label={one.name}
              title={one.name}
              aria-disabled={chosen < 0}
              onClick={() => move(chosen, one)}
            >
              {one.sign}
            </Button>
          ))}
          <Button aria-disabled={chosen < 0} onClick={() => leaveOut(chosen)}>
            Leave out
          </Button>
          <span class="wb-small">Choose a line, then move or indent it. The arrow keys work too.</span>
        </div>
      </div>
      <div class="activity-part order-pool" hidden={spare.length === 0}>
        <span class="activity-label">Not used</span>
        <ul class="order-spare bare-list stack">
          {spare.map((text, index) => (
            <li key={index}>
              <button type="button" class="order-line" onClick={() => add(text, index)}>
                <span class="order-number" aria-hidden="true">
                  +
                </span>
                <span class="visually-hidden">Add </span>
                {show(text)}
              </button>
            </li>
          ))}
        </ul>
      </div>
      <span class="visually-hidden" aria-live="polite">
        {news}
      </span>
    </div>
  );
}
