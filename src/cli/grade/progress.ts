const WIDTH = 30;
const CLEAR_LINE = "\r\x1b[K";

/** Draws over itself on a terminal, and goes when the work is done. A log or a pipe gets nothing. */
export function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  const bar = "#".repeat(Math.floor((WIDTH * done) / (total || 1))).padEnd(WIDTH, "-");
  process.stderr.write(done === total ? CLEAR_LINE : `${CLEAR_LINE}[${bar}] ${done} of ${total} files`);
}
