import type { ComponentChildren, JSX } from "preact";
import { write } from "../storage/store.ts";
import "./pictures.css";

export function markPlayed(id: string): void {
  write(`activity:${id}`, true);
}

interface Props {
  id: string;
  title: string;
  children: ComponentChildren;
}

export function Picture({ title, children }: Props): JSX.Element {
  return (
    <section
      aria-label={title}
      style="padding:0.8rem;border:1px solid var(--border);border-radius:var(--radius);background:var(--surface)"
    >
      <div class="pic">
        <p class="eyebrow">{title}</p>
        {children}
      </div>
    </section>
  );
}
