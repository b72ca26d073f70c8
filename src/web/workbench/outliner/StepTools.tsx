import type { ComponentChildren, JSX } from "preact";
import type { EditName } from "../../../core/plans/edits.ts";
import { Button } from "../../ui/Button.tsx";

/** Each with the path of its icon. */
const MOVES = [
  ["outdent", "Move out", "M13 8H3m4-4L3 8l4 4"],
  ["indent", "Move in", "M3 8h10M9 4l4 4-4 4"],
  ["up", "Move up", "M8 13V3M4 7l4-4 4 4"],
  ["down", "Move down", "M8 3v10M4 9l4 4 4-4"],
  ["remove", "Delete step", "M3 4h10M6 2h4M4.5 4l.5 10h6l.5-10"],
] as const;

interface Props {
  can(edit: EditName): boolean;
  onEdit(edit: EditName): void;
  children: ComponentChildren;
}

/** The buttons under the active step. */
export function StepTools({ can, onEdit, children }: Props): JSX.Element {
  return (
    <div class="pi-tools">
      <div>
        <Button
          title="Break it into smaller steps"
          aria-disabled={!can("refine")}
          onClick={() => onEdit("refine")}
        >
          Refine
        </Button>
        {children}
      </div>
      <div>
        {MOVES.map(([edit, name, path]) => (
          <Button
            key={edit}
            isQuiet
            aria-label={name}
            title={name}
            aria-disabled={!can(edit)}
            onClick={() => onEdit(edit)}
          >
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={path} />
            </svg>
          </Button>
        ))}
      </div>
    </div>
  );
}
