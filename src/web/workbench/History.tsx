import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { REASONS, type Version } from "../storage/history.ts";
import { Button } from "../ui/Button.tsx";
import { coloured } from "./editor/coloured.tsx";

interface Props {
  versions: readonly Version[];
  current: string;
  onRestore(source: string): void;
  noun?: "code" | "plan";
  /** Draws a version that is not code. */
  show?(source: string): ComponentChildren;
}

export function when(at: number): string {
  return new Date(at).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function History({ versions, current, onRestore, noun = "code", show }: Props): JSX.Element {
  const others = versions.filter(({ source }) => source !== current);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section class="wb-history" aria-label="History" ref={panel}>
      <p class="wb-small">
        Your {noun} is saved in this browser as you type.{" "}
        {others.length > 0
          ? "Going back to an earlier version keeps the one you have now."
          : "Earlier versions will appear here as you check, delete or reset it."}
      </p>
      {others.map(({ source, at, reason, merged }, index) => (
        <details key={source} open={index === 0}>
          <summary>
            {merged ? "From another computer or tab" : REASONS[reason]}{" "}
            <span class="wb-small">{when(at)}</span>
          </summary>
          {show?.(source) ?? <pre class="wb-code">{coloured(source.trimEnd())}</pre>}
          <Button onClick={() => onRestore(source)}>Restore this version</Button>
        </details>
      ))}
    </section>
  );
}
