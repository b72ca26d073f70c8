import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";

interface Props<Id> {
  label: string;
  tabs: { id: Id; label: ComponentChildren }[];
  current: Id;
  onChoose(id: Id): void;
  children: ComponentChildren;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  current,
  onChoose,
  children,
}: Props<Id>): JSX.Element {
  const prefix = useId();
  const list = useRef<HTMLDivElement>(null);
  const at = tabs.findIndex(({ id }) => id === current);

  useEffect(() => {
    const tab = list.current?.children[at];
    if (tab instanceof HTMLElement) list.current?.scrollTo(tab.offsetLeft - tab.offsetWidth / 2, 0);
  }, [at]);

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const button = [...(list.current?.querySelectorAll("button") ?? [])].at(to);
    button?.focus();
    button?.click();
  }

  return (
    <div>
      <div class="graded-tabs" role="tablist" aria-label={label} ref={list} onKeyDown={onKeyDown}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            class="bare-button"
            role="tab"
            id={`${prefix}-${index}`}
            aria-selected={index === at}
            aria-controls={`${prefix}-panel`}
            tabIndex={index === at ? 0 : -1}
            onClick={() => onChoose(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div role="tabpanel" id={`${prefix}-panel`} aria-labelledby={`${prefix}-${at}`}>
        {children}
      </div>
    </div>
  );
}
