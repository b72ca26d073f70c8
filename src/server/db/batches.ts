const ROWS_A_QUERY = 500;

/** Both databases limit a query's parameters, so many rows are inserted some at a time. */
export function* batchesOf<Row>(rows: Row[]): Iterable<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_A_QUERY)
    yield rows.slice(start, start + ROWS_A_QUERY);
}
