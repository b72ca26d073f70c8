import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkTo, route, type StaffRoute } from "./route.ts";

interface Props {
  title: string;
  /** The views beside this one, each with its `view` in the address. */
  views?: [label: string, view: string | undefined][];
  children?: ComponentChildren;
}

export function Heading({ title, views, children }: Props): JSX.Element {
  const { class: classId, lab, view: current }: StaffRoute = route.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const label = views?.find(([, view]) => view === current)?.[0];
  useEffect(() => {
    document.title = [label, title, "Stepwise"].filter(Boolean).join(" · ");
  }, [title, label]);
  useEffect(() => {
    // The heading takes the focus only if the link that led here has gone.
    if (document.activeElement?.matches("a, button, input")) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [current]);

  return (
    <>
      <div class="staff-heading cluster">
        <h1 ref={heading} tabIndex={-1}>
          <bdi>{title}</bdi>
        </h1>
        {children}
      </div>
      {views && (
        <nav class="staff-views" aria-label="Views">
          {views.map(([name, view]) => (
            <a
              key={name}
              href={linkTo({ class: classId, lab, view })}
              aria-current={name === label ? "page" : undefined}
            >
              {name}
            </a>
          ))}
        </nav>
      )}
    </>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="lab-card staff-card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
