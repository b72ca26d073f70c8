import type { JSX } from "preact";
import { listed } from "../../../core/base/words.ts";
import {
  blanksOf,
  cellText,
  isRightCell,
  type TraceTable,
} from "../../../core/lessons/activities/trace/cells.ts";
import { VERBATIM } from "../../ui/verbatim.ts";

interface Props {
  table: TraceTable;
  typed: readonly string[];
  onType(typed: string[]): void;
  /** `marks` says which filled cells are right. `answers` also corrects the others, and ends the typing. */
  shows: "nothing" | "marks" | "answers";
}

export const linesOf = ({ rows }: TraceTable): number[] =>
  [...new Set(rows.map(({ line }) => line))].sort((a, b) => a - b);

export function traceTask(table: TraceTable): string {
  const lines = listed(linesOf(table).map(String), "or");
  return `Follow the program. Each time that line ${lines} has just run, write what each variable holds.`;
}

/** A trace table to fill in. */
export function TraceGrid({ table, typed, onType, shows }: Props): JSX.Element {
  const blanks = blanksOf(table);

  function field(row: number, name: string): JSX.Element {
    const index = blanks.findIndex((blank) => blank.row === row && blank.name === name);
    const blank = blanks[index];
    if (!blank) return <i>does not exist</i>;
    const text = typed[index] ?? "";
    const isMarked = shows === "answers" || (shows === "marks" && text.trim() !== "");
    const isRight = isRightCell(text, blank.cell);
    return (
      <>
        <span class="trace-cell" data-right={isMarked ? isRight : undefined}>
          <input
            {...VERBATIM}
            class="activity-field text-box"
            aria-label={`Row ${row + 1}: ${name} after line ${blank.line}`}
            aria-invalid={isMarked && !isRight}
            maxLength={100}
            readOnly={shows === "answers"}
            value={text}
            onInput={({ currentTarget }) =>
              onType(blanks.map((_, at) => (at === index ? currentTarget.value : (typed[at] ?? ""))))
            }
          />
        </span>
        {shows === "answers" && !isRight && (
          <span class="trace-answer">
            It is <code>{cellText(blank.cell)}</code>
          </span>
        )}
      </>
    );
  }

  return (
    <table class="trace-table">
      <thead>
        <tr>
          <th scope="col" class="activity-label">
            Row
          </th>
          {table.watch.map((name) => (
            <th key={name} scope="col">
              <code>{name}</code>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map(({ line }, row) => (
          <tr key={row}>
            <th scope="row" class="activity-label">
              {row + 1} <small>after line {line}</small>
            </th>
            {table.watch.map((name) => (
              <td key={name}>{field(row, name)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
