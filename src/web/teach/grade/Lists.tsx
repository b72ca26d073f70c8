import type { JSX } from "preact";
import type { List } from "../../../core/grading/reports/lists.ts";

/** A list that is longer than this starts folded. */
const MOST_UNFOLDED = 5;

/** Leaves out the lists that are empty. */
export function Lists({ lists }: { lists: readonly List[] }): JSX.Element {
  return (
    <>
      {lists
        .filter(([, items]) => items.length > 0)
        .map(([heading, items]) => (
          <details key={heading} class="grade-list" open={items.length <= MOST_UNFOLDED}>
            <summary>
              {heading} ({items.length})
            </summary>
            <ul aria-label={heading}>
              {items.map((item, index) => (
                <li key={index}>{item}</li>
              ))}
            </ul>
          </details>
        ))}
    </>
  );
}
