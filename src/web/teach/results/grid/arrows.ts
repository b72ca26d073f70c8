import { defined } from "../../../../core/base/defined.ts";

const ROWS_IN_A_LEAP = 10;

/** Moves the focus among the buttons of a table's body, as in a spreadsheet. */
export function moveByArrows(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest<HTMLTableCellElement>("td, th");
  const row = cell?.closest("tr");
  const rows = row?.closest("tbody")?.rows;
  if (!cell || !row || !rows || event.altKey || event.metaKey) return;
  const step = {
    ArrowUp: { down: -1 },
    ArrowDown: { down: 1 },
    PageUp: { down: -ROWS_IN_A_LEAP },
    PageDown: { down: ROWS_IN_A_LEAP },
    ArrowLeft: { across: -1 },
    ArrowRight: { across: 1 },
    Home: { across: -row.cells.length, down: event.ctrlKey ? -rows.length : 0 },
    End: { across: row.cells.length, down: event.ctrlKey ? rows.length : 0 },
  }[event.key];
  if (!step) return;
  event.preventDefault();
  const { down, across } = { down: 0, across: 0, ...step };
  const nearest = <Item>(items: ArrayLike<Item>, index: number): Item =>
    defined(items[Math.max(0, Math.min(items.length - 1, index))], "a row or a cell");
  const { cells } = nearest(rows, row.sectionRowIndex + down);
  const button = nearest(cells, cell.cellIndex + across).querySelector("button");
  button?.focus({ preventScroll: true });
  button?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
