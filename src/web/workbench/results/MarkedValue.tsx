import type { JSX } from "preact";
import { columnsOf, type Excerpt, type Piece } from "../../../core/checks/values/excerpt.ts";

/** A screen reader passes over `mark`, so the words are there too. */
function Text({ text, isMarked }: Piece): JSX.Element {
  if (!isMarked) return <>{text}</>;
  return (
    <mark>
      <span class="visually-hidden">Different: </span>
      {text}
    </mark>
  );
}

/** The part of a value around a difference. A grid is a table, with its rows and columns numbered. */
export function MarkedValue({ label, excerpt }: { label: string; excerpt: Excerpt }): JSX.Element {
  if ("pieces" in excerpt) return <>{excerpt.pieces.map(Text)}</>;
  return (
    <table>
      <caption>
        <span class="visually-hidden">{label}: </span>
        {excerpt.caption}
      </caption>
      <thead>
        <tr>
          <td />
          {columnsOf(excerpt).map((column) => (
            <th key={column} scope="col" aria-label={`Column ${column}`}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {excerpt.rows.map((cells, index) => (
          <tr key={index}>
            <th scope="row" aria-label={`Row ${excerpt.top + index}`}>
              {excerpt.top + index}
            </th>
            {cells.map((cell, at) => (
              <td key={at}>
                <Text {...cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
