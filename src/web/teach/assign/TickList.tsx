import type { JSX } from "preact";
import { FORM_WORDS } from "../../../core/exercises/answer.ts";
import { href } from "../../ui/href.ts";
import { Tick } from "../../ui/Tick.tsx";
import type { Group } from "./choices.ts";

interface Props {
  label: string;
  groups: readonly Group[];
  ticked: readonly string[];
  /** The page where an item can be read. */
  pathOf(id: string): string;
  onTick(id: string, isTicked: boolean): void;
}

export function TickList({ label, groups, ticked, pathOf, onTick }: Props): JSX.Element {
  return (
    <fieldset class="assign-ticks" aria-label={label}>
      {groups.map(({ title, items }) => (
        <details key={title}>
          <summary>
            {title}{" "}
            <span class="lab-small">
              {items.filter(({ id }) => ticked.includes(id)).length} of {items.length} ticked
            </span>
          </summary>
          <ul>
            {items.map(({ id, title, form }) => (
              <li key={id}>
                <Tick isOn={ticked.includes(id)} onChange={(isOn) => onTick(id, isOn)}>
                  {title}
                </Tick>
                {form && <span class="lab-small">{FORM_WORDS[form.kind]}</span>}
                <a
                  href={href(pathOf(id))}
                  target="_blank"
                  rel="noopener"
                  aria-label={`View ${title}, in a new tab`}
                >
                  View
                </a>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </fieldset>
  );
}
