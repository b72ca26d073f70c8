import { expect, test } from "vitest";
import { hasExtraCells, possibleTables } from "../../../src/core/base/csvTable.ts";

const find = (text: string, mostRowsAbove?: number) =>
  possibleTables(text, mostRowsAbove).find(({ headers }) => headers.includes("ID"));

test.each([",", ";", "\t"])("a header is found under a title, with %j between cells", (delimiter) => {
  const head = `Class 7, autumn\r\n\r\nName${delimiter} ID \r\n`;
  const table = find(`${head}Nia${delimiter}7`);
  expect(table).toMatchObject({ delimiter, head, headers: ["Name", "ID"] });
  expect(table?.rows).toMatchObject([{ cells: ["Nia", "7"], number: 4 }]);
});

test("the search stops after the rows that may be above a header", () => {
  const under = (rows: number): string => `${"Title\n".repeat(rows)}Name,ID`;
  expect(find(under(10))).toBeDefined();
  expect(find(under(11))).toBeUndefined();
  expect(find(under(11), 11)).toBeDefined();
});

test("blank cells beyond the headers are not extra", () => {
  const table = find("Name,ID\nNia,7, ,\nOkafor,Nia,7");
  expect(table?.rows.map((row) => hasExtraCells(row, table))).toEqual([false, true]);
});
