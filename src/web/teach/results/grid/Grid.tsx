import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../../../../core/base/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { Tick } from "../../../ui/Tick.tsx";
import { hasAnyTimes, type PartProps } from "../rows.ts";
import { moveByArrows } from "./arrows.ts";
import { columnsOf, named, sorted } from "./columns.ts";
import { GridRow, type RowActions } from "./GridRow.tsx";
import { StudentSearch } from "./StudentSearch.tsx";
import "./grid.css";

const ROWS_ON_A_PAGE = 100;

export function Grid({ results, rows, onVisit }: PartProps): JSX.Element {
  const [view, setView] = useState({ query: "", isFlagged: false, column: 0, sign: 1, page: 0 });
  const [stop, setStop] = useState({ key: "", column: 0 });
  const change = (changes: Partial<typeof view>): void => setView((now) => ({ ...now, page: 0, ...changes }));
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo({ top: 0 }), [view]);

  const hasLateness = rows.some(({ mark }) => mark.lateness.kind !== "none");
  const columns = useMemo(() => columnsOf(results, hasLateness), [results, hasLateness]);
  const flagged = useMemo(() => rows.filter(({ flags }) => flags.length > 0), [rows]);
  const listed = useMemo(
    () => sorted(named(view.isFlagged ? flagged : rows, view.query), columns[view.column], view.sign),
    [rows, flagged, columns, view],
  );
  const lastPage = Math.max(0, Math.ceil(listed.length / ROWS_ON_A_PAGE) - 1);
  const page = Math.min(view.page, lastPage);
  const first = page * ROWS_ON_A_PAGE;
  const onPage = listed.slice(first, first + ROWS_ON_A_PAGE);
  const stopRow = onPage.find(({ key }) => key === stop.key) ?? onPage[0];

  const latest = useRef(listed);
  latest.current = listed;
  const actions = useMemo<RowActions>(
    () => ({
      open: (key, exercise) => onVisit({ key, exercise, among: latest.current.map((row) => row.key) }),
      focus: (key, column) => setStop({ key, column }),
    }),
    [onVisit],
  );
  const pageButton = (label: string, to: number): JSX.Element => {
    const exists = to >= 0 && to <= lastPage;
    return (
      <Button aria-disabled={!exists} onClick={() => exists && change({ page: to })}>
        {label}
      </Button>
    );
  };

  return (
    <>
      {hasLateness && !hasAnyTimes(results) && (
        <p class="lab-small">No times came with these files, so nobody loses marks for lateness.</p>
      )}
      <div class="graded-filters cluster">
        <StudentSearch query={view.query} onQuery={(query) => change({ query })} />
        <Tick isOn={view.isFlagged} onChange={(isFlagged) => change({ isFlagged })}>
          Needs a look ({flagged.length})
        </Tick>
        <p class="lab-small" aria-live="polite">
          {lastPage > 0 && `${first + 1} to ${first + onPage.length} of `}
          {counted(listed.length, "student")}
        </p>
        {lastPage > 0 && (
          <div class="cluster">
            {pageButton("Previous page", page - 1)}
            {pageButton("Next page", page + 1)}
          </div>
        )}
      </div>
      <div class="graded-grid" ref={scroller}>
        <table aria-label="Marks of each student">
          <thead>
            <tr>
              {columns.map(({ title }, column) => {
                const isSorted = column === view.column;
                const order = view.sign > 0 ? "ascending" : "descending";
                return (
                  <th key={column} scope="col" aria-sort={isSorted ? order : undefined}>
                    <button type="button" onClick={() => change({ column, sign: isSorted ? -view.sign : 1 })}>
                      {title}
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody onKeyDown={moveByArrows}>
            {onPage.map((row) => (
              <GridRow
                key={row.key}
                lab={results.lab}
                row={row}
                hasLateness={hasLateness}
                stop={row === stopRow ? Math.min(stop.column, columns.length - 1) : undefined}
                actions={actions}
              />
            ))}
          </tbody>
        </table>
        {listed.length === 0 && (
          <p>{view.isFlagged && flagged.length === 0 ? "Nobody needs a look." : "No student matches."}</p>
        )}
      </div>
      <p class="lab-small">
        Choose a name or a mark to read the work, change a mark or leave a comment. The arrow keys move around
        the grid.
      </p>
    </>
  );
}
