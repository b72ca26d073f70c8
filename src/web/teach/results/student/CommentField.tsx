import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LongField } from "../../../ui/Field.tsx";

/** Where a place in the text is once other lines have come or gone. */
function samePlace(old: string, now: string, place: number): number {
  const above = old.slice(0, place).split("\n");
  const column = above.pop()?.length ?? 0;
  const line = old.split("\n")[above.length];
  const lines = now.split("\n");
  const equals = lines.flatMap((one, index) => (one === line ? index : []));
  const index = equals[above.filter((one) => one === line).length] ?? equals.at(-1);
  if (index === undefined) return place;
  return lines.slice(0, index).reduce((start, one) => start + one.length + 1, column);
}

/** A colleague's lines may arrive while this is being typed in, and the browser would then send the caret to the end. */
export function CommentField({ text, onText }: { text: string; onText(text: string): void }): JSX.Element {
  const box = useRef<HTMLTextAreaElement | undefined>(undefined);
  const { value = text, selectionStart = 0, selectionEnd = 0 } = box.current ?? {};
  useLayoutEffect(() => {
    if (value !== text && box.current === document.activeElement)
      box.current.setSelectionRange(
        samePlace(value, text, selectionStart),
        samePlace(value, text, selectionEnd),
      );
  });
  return (
    <LongField
      label="Comment for the student"
      rows={5}
      dir="auto"
      value={text}
      onFocus={(event) => {
        box.current = event.currentTarget;
      }}
      onInput={(event) => onText(event.currentTarget.value)}
    />
  );
}
