import type { Arrival, Lms } from "../submission.ts";

/** What an LMS says in the name of a file or folder. */
export interface LmsName {
  lms: Lms;
  /** For Blackboard, `<assignment>_<username>`, which one name alone cannot split. Moodle's default group has none. */
  id: string;
  name: string;
  arrival: Arrival;
  /** The student's own name for the file. Empty for a folder or a receipt. */
  file: string;
  /** Canvas's attachment id, which grows with time. */
  upload?: number;
  anonymous?: boolean;
}

const UNKNOWN: Arrival = { kind: "unknown" };
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

function arrivalFrom(parts: (number | string | undefined)[]): Arrival {
  const [year, month, day, hour, minute, second] = parts.map((part) => String(part).padStart(2, "0"));
  const at = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  const date = new Date(`${at}Z`);
  return date.toJSON()?.startsWith(at) ? { kind: "time", at } : UNKNOWN;
}

function moodleName(text: string): LmsName | undefined {
  const [, name, id = "", file = ""] =
    /^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/s.exec(text) ?? [];
  if (!name && !id) return undefined;
  return { lms: "moodle", id, name: name || "Participant", arrival: UNKNOWN, file };
}

function blackboardName(text: string): LmsName | undefined {
  const [, id, stamp, file = ""] = /^(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))?$/s.exec(text) ?? [];
  if (!id || !stamp) return undefined;
  return { lms: "blackboard", id, name: id, arrival: arrivalFrom(stamp.split("-")), file };
}

/** `Nov 3, 2026 915 PM`, or with the day first, or on a 24-hour clock. */
function brightspaceTime(text: string): Arrival {
  const [, date = "", year, hours, minute, half] =
    /^(.+?),?\s(\d{4})\s(\d\d?)[:_.]?(\d\d)(?:\s?([ap])\.?m\.?)?$/i.exec(text) ?? [];
  const month = MONTHS.findIndex((name) => date.toLowerCase().includes(name)) + 1;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hours;
  return arrivalFrom([year, month, /\d+/.exec(date)?.[0], hour, minute, 0]);
}

function brightspaceName(text: string): LmsName | undefined {
  const [, id, name, time = "", file = ""] =
    /^(\d+)-\d+ - (.+?) ?- ([^-]*\b\d{4}\s[^-]*?|\d{4}-\d\d-\d\d[^-]*?)(?: - (.+))?$/s.exec(text) ?? [];
  if (!id || !name) return undefined;
  return { lms: "brightspace", id, name, arrival: brightspaceTime(time), file };
}

function canvasName(id: string, name: string, late: boolean, file: string, upload = "0"): LmsName {
  return { lms: "canvas", id, name, arrival: { kind: "flag", late }, file, upload: Number(upload) };
}

function canvasNames(text: string): LmsName[] {
  const [, late, id, upload, file = text.slice(-"text.html".length)] =
    /^(LATE_|late_)?anon_([a-zA-Z\d]+)_(?:(\d+)_(.+)|(?:text|link)\.html)$/s.exec(text) ?? [];
  if (id)
    return [{ ...canvasName(id, `Anonymous ${id}`, late !== undefined, file, upload), anonymous: true }];
  const readings = [...text.matchAll(/_(?=(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$)/gs)].map(
    ({ 1: id = "", 2: upload, 3: file, 4: entry = "", index }) => {
      const before = text.slice(0, index);
      const name = before.replace(/_(LATE|late)$/, "");
      return canvasName(id, name || id, name !== before, file ?? entry, upload);
    },
  );
  // Nothing else in a name is in capitals, so `_LATE_` shows where the ids begin.
  const marked = readings.find(({ name }) => text.startsWith(`${name}_LATE_`));
  return marked ? [marked] : readings;
}

/** Every way to read one part of a path. Only Canvas can give several, when numbers stand next to its ids. */
export function readLmsName(text: string): LmsName[] {
  const name = moodleName(text) ?? blackboardName(text) ?? brightspaceName(text);
  return name ? [name] : canvasNames(text);
}

function median(values: number[]): number | undefined {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** Picks among a name's readings: the one whose ids look most like those of the class's unambiguous names. */
export function readingChooser(
  all: LmsName[][],
  roster: ReadonlySet<string>,
): (readings: LmsName[]) => LmsName | undefined {
  const sure = all.flatMap((readings) => (readings.length === 1 && readings[0]?.upload ? readings : []));
  const sureIds = new Set(sure.map(({ id }) => id));
  const usualDigits = median(sure.map(({ id }) => id.length));
  const usualUpload = median(sure.map(({ upload }) => upload ?? 0));
  const oddness = ({ id, upload = 0 }: LmsName): number => {
    const known = roster.has(id) || sureIds.has(id) ? -100 : 0;
    if (usualDigits === undefined || usualUpload === undefined)
      return (
        known +
        Number(id.length < 3) +
        Number(upload > 0 && upload < Number(id)) +
        Number(/^(19|20)\d\d$/.test(id)) / 2
      );
    const uploadGap = upload === 0 ? 0 : Math.abs(Math.log10(upload / usualUpload));
    return known + Math.abs(id.length - usualDigits) + uploadGap;
  };
  return (readings) => readings.toSorted((a, b) => oddness(a) - oddness(b))[0];
}
