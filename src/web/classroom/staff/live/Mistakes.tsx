import type { JSX } from "preact";
import { counted } from "../../../../core/base/words.ts";
import type { Live } from "../../../../core/protocol/shapes.ts";
import type { Filter } from "./filters.ts";

const MOST_SHOWN = 3;
/** A long array in a message would fill the card, and push out the words that say what went wrong. */
const LONG_LIST = /\[[^[\]]{40,}\]/g;

interface Props {
  mistakes: Live["mistakes"];
  titles: ReadonlyMap<string, string>;
  onFilter(filter: Filter): void;
}

/** The class's commonest mistakes. The height is fixed, so that the grid below never moves. */
export function Mistakes({ mistakes, titles, onFilter }: Props): JSX.Element {
  return (
    <section class="live-mistakes" aria-labelledby="live-mistakes">
      <h2 id="live-mistakes">Commonest mistakes now</h2>
      {mistakes.length === 0 && <p class="lab-small">None. They show here as students press Check.</p>}
      <ol class="bare-list">
        {mistakes.slice(0, MOST_SHOWN).map(({ exercise, text, students }, index) => (
          // Keyed by position, so that a new order does not take the focus away.
          <li key={index}>
            <button
              type="button"
              title={text}
              onClick={() =>
                onFilter({ label: "With that mistake", fits: ({ id }) => students.includes(id) })
              }
            >
              <strong>
                {counted(students.length, "student")} · {titles.get(exercise) ?? exercise}
              </strong>{" "}
              <span>{text.replace(LONG_LIST, "[…]")}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
