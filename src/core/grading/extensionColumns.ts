/** Finds the new deadline in an instructor's table, which may also hold the old one, or keep the time apart. */
import { InputError } from "../base/inputError.ts";
import { readWallClock } from "../base/wallClock.ts";
import { listed, wordsIn } from "../base/words.ts";

const NEW_DEADLINE =
  /^((new|extended|extension|revised) (due( date| at)?|deadline|date|to|until)|extension( granted until)?|until)$/;
/** From the surest to the vaguest. */
const HEADINGS = [NEW_DEADLINE, /^due$/, /^(due (date|at)|deadline)$/, /^(at|date)$/];
const TIME_HEADING = /^((new|due|extension) )*(time|hour)$/;
const CLOCK = /^\d\d?(:\d\d(:\d\d)?\s*([ap]\.?m\.?)?|\s*[ap]\.?m\.?)$/i;
const DATE = /\d[-/.]\d\d?[-/.]\d|\p{L}{3}.*\d{4}/u;

/** The same for `Due date`, `due_date` and `dueDate`. */
const headingOf = (header: string): string =>
  wordsIn(header.normalize("NFKC").replace(/([a-z])([A-Z])/g, "$1 $2")).join(" ");

export function hasDeadline(headers: string[]): boolean {
  return headers.some((header) => HEADINGS.some((usual) => usual.test(headingOf(header))));
}

function readTime(cell: string): string | undefined {
  const time = readWallClock(cell);
  return "at" in time ? time.at : undefined;
}

/** The times that a cell could mean: 6/11/2026 has two. */
function readingsOf(cell: string): string[] {
  const orders = ["$3-$1-$2", "$3-$2-$1"];
  return orders.flatMap((order) => readTime(cell.replace(/^(\d\d?)[-/.](\d\d?)[-/.](\d{4})/, order)) ?? []);
}

interface Column {
  index: number;
  heading: string;
  quoted: string;
  /** Those that are not blank. */
  cells: string[];
}

/** Gives the reader of a row's deadline, as written. */
export function deadlineReader(
  headers: string[],
  rows: string[][],
  fileName: string,
): (row: string[], location: string) => string {
  const columns = headers.map((header, index): Column => {
    const cells = rows.flatMap((row) => row[index] || []);
    return {
      index,
      heading: headingOf(header),
      quoted: header ? `"${header}"` : `number ${index + 1}`,
      cells,
    };
  });
  const refuse = (rivals: Column[], what: string, advice: string): never => {
    const names = listed(rivals.map(({ quoted }) => quoted));
    throw new InputError(`${fileName}: The columns ${names} could each hold ${what}. ${advice}`);
  };
  const isClock = ({ cells }: Column): boolean => cells.length > 0 && cells.every((cell) => CLOCK.test(cell));
  const hasDates = ({ cells }: Column): boolean => cells.some((cell) => DATE.test(cell));

  // A column "extension" may say only yes or no, and a column "at" only the time.
  const numeric = columns.filter((one) => one.cells.some((cell) => /\d/.test(cell)) && !isClock(one));
  const [date, ...equals] =
    [numeric, columns]
      .flatMap((some) => HEADINGS.map((usual) => some.filter(({ heading }) => usual.test(heading))))
      .find(({ length }) => length > 0) ?? [];
  if (!date) return () => "";
  const mayBeLater = ({ index }: Column): boolean =>
    rows.some((row) => {
      const at = readTime(row[date.index] ?? "");
      return at !== undefined && readingsOf(row[index] ?? "").some((other) => other > at);
    });
  const rivals = columns.filter((one) => {
    if (one === date || one.cells.length === 0) return false;
    if (equals.includes(one)) return true;
    // Beside a column that says it is the new deadline, other dates matter only if it has none.
    return NEW_DEADLINE.test(date.heading) ? !hasDates(date) && hasDates(one) : mayBeLater(one);
  });
  if (rivals.length > 0)
    refuse([date, ...rivals], "the new deadline", 'Call the right one "due", and remove the rest.');

  // A time belongs to the date just before it, if there is one.
  const times = columns.filter((one) => {
    const before = columns[one.index - 1];
    const isTime = isClock(one) || (TIME_HEADING.test(one.heading) && one.cells.length > 0 && !hasDates(one));
    return isTime && (!before || before === date || !hasDates(before));
  });
  if (times.length > 1) refuse(times, `the time for ${date.quoted}`, "Keep one.");
  const [time] = times;

  return (row, location) => {
    const [day = "", clock = ""] = [row[date.index], time && row[time.index]];
    if (!day || !clock) return day;
    const joined = `${day.replace(/[T\s,]+\d\d?:\d\d.*$/, "")} ${clock.replace(/^\d+(?=\s*[ap])/i, "$&:00")}`;
    if (/\d:\d\d/.test(day) && readTime(day) !== readTime(joined))
      throw new InputError(
        `${location}: The columns ${date.quoted} and ${time?.quoted} give different times. Keep one.`,
      );
    return joined;
  };
}
