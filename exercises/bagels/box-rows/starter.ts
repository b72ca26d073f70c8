/** Returns the rows of a box that is made of # signs. */
function getRows(height: number, width: number): string[] {
  const rows: string[] = [];
  let row = "";
  for (let down = 1; down <= height; down++) {
    for (let across = 1; across <= width; across++) {
      row += "#";
    }
    rows.push(row);
  }
  return rows;
}

// Test call. It should show 3 rows, with 4 signs in each.
for (const row of getRows(3, 4)) {
  console.log(row);
}
