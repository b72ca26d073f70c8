import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { confirmed } from "../../ui/confirmed.tsx";

export interface RemovedItem {
  key: string;
  name: string;
  detail?: string;
  /** What is deleted with it, such as "its solution and cases". */
  holds?: string;
  onBack(): void;
  onDelete(): void;
}

/** What was removed, kept until it is brought back or deleted. The list unfolds when something joins it. */
export function Removed({ noun, items }: { noun: string; items: RemovedItem[] }): JSX.Element | null {
  const atFirst = useRef(items.map(({ key }) => key));
  atFirst.current = atFirst.current.filter((key) => items.some((item) => item.key === key));

  async function erase({ name, holds, onDelete }: RemovedItem): Promise<void> {
    if (await confirmed(`Delete “${name}” for good${holds ? `, with ${holds}` : ""}?`, "Delete")) onDelete();
  }

  if (items.length === 0) return null;
  return (
    <details class="assign-removed" open={items.length > atFirst.current.length}>
      <summary>
        Removed {noun} ({items.length})
      </summary>
      <ul>
        {items.map((item) => (
          <li key={item.key} class="cluster">
            <span>
              <bdi>{item.name}</bdi> <span class="lab-small">{item.detail}</span>
            </span>
            <Button aria-label={`Bring back ${item.name}`} onClick={item.onBack}>
              Bring back
            </Button>
            <Button isQuiet aria-label={`Delete ${item.name}`} onClick={() => erase(item)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
