import type { JSX } from "preact";
import type { Entry } from "../../../core/sandbox/types.ts";

export const MAX_LINES = 300;
const MAX_LINE_LENGTH = 4000;

export function clipped(text: string): string {
  const extra = text.length - MAX_LINE_LENGTH;
  return extra > 0 ? `${text.slice(0, MAX_LINE_LENGTH)}… (${extra} more characters)` : text;
}

/** A conversation as a terminal shows it, each answer beside its prompt. Only its end is drawn. */
export function Lines({ entries }: { entries: readonly Entry[] }): JSX.Element {
  const lines: { position: number; text: string; answer?: string }[] = [];
  entries.forEach(({ kind, text }, position) => {
    const last = lines.at(-1);
    if (kind !== "answer") lines.push({ position, text });
    else if (last && entries[position - 1]?.kind === "prompt") last.answer = text;
    else lines.push({ position, text: "", answer: text });
  });
  const hidden = lines.length - MAX_LINES;
  return (
    <>
      {hidden > 0 && <div class="wb-aside">Earlier lines not shown: {hidden}</div>}
      {lines.slice(-MAX_LINES).map(({ position, text, answer }) => (
        <div class="wb-line" key={position}>
          {clipped(text)}
          {answer !== undefined && /\S$/.test(text) && " "}
          {answer !== undefined && <kbd class="wb-answer">{clipped(answer)}</kbd>}
        </div>
      ))}
    </>
  );
}
