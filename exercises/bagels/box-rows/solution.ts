/** Returns the rows of a box that is made of # signs. */
function getRows(height: number, width: number): string[] {
  const rows: string[] = [];
  for (let down = 1; down <= height; down++) {
    let row = "";
    for (let across = 1; across <= width; across++) {
      row += "#";
    }
    rows.push(row);
  }
  return rows;
}
