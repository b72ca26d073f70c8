import type { AriaAttributes, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import { isComposing } from "../editor/textarea.ts";
import type { Completion } from "./outline.ts";

export interface Completing {
  /** For the field. */
  attributes: AriaAttributes;
  list: JSX.Element | undefined;
  open(): void;
  close(): void;
  /** Whether the list has used the key. */
  takesKey(event: KeyboardEvent): boolean;
}

/** Words to finish a field with. None is chosen until the learner picks it, so Enter keeps what they typed. */
export function useCompletions(
  offered: readonly Completion[] | undefined,
  onPick: (text: string) => void,
): Completing {
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  /** -1 while the list is open with nothing chosen. */
  const [at, setAt] = useState<number>();
  const options = at === undefined ? [] : (offered ?? []);
  const chosen = options[at ?? -1];
  useLayoutEffect(() => {
    (element.current?.children[at ?? -1] ?? element.current)?.scrollIntoView({ block: "nearest" });
  }, [at, options.length]);

  function pick({ text }: Completion): void {
    onPick(text);
    // Words that end in a space, such as "If ", lead on to more.
    setAt(text.endsWith(" ") ? -1 : undefined);
  }
  function takesKey(event: KeyboardEvent): boolean {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (at === undefined || options.length === 0) return false;
    if (altKey || ctrlKey || metaKey || shiftKey || isComposing(event)) return false;
    if (key === "ArrowDown") setAt((at + 1) % options.length);
    else if (key === "ArrowUp" && chosen) setAt(at - 1);
    else if (key === "Escape") setAt(undefined);
    else if (key === "Enter" && chosen) pick(chosen);
    else return false;
    event.preventDefault();
    return true;
  }

  const isOpen = options.length > 0;
  return {
    open: () => setAt(-1),
    close: () => setAt(undefined),
    takesKey,
    // A textarea may not take the role of combobox, but these give it the same behaviour.
    attributes: {
      "aria-autocomplete": offered && "list",
      "aria-controls": isOpen ? id : undefined,
      "aria-activedescendant": chosen && `${id}-${at}`,
    },
    list: offered && (
      <div class="pi-completions">
        <span class="visually-hidden" aria-live="polite">
          {isOpen && `${counted(options.length, "suggestion")}. Press the down arrow to choose.`}
        </span>
        {isOpen && (
          // The focus stays in the field, and a phone's keyboard stays open.
          <div
            id={id}
            role="listbox"
            aria-label="Suggestions"
            ref={element}
            onMouseDown={(event) => event.preventDefault()}
          >
            {options.map((option, index) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the field has the focus and the keys
              <div
                key={option.text}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === at}
                data-kind={option.kind}
                onClick={() => pick(option)}
              >
                {option.text.replace(/ $/, " …")}
              </div>
            ))}
          </div>
        )}
      </div>
    ),
  };
}
