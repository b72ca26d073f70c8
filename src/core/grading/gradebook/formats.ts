/** How each LMS lays out its export. */

import { cellAt, indexOfHeader, type Table } from "../../base/csvTable.ts";
import type { Lms } from "../submission.ts";

export interface Format {
  lms: Lms;
  title: string;
  recognises(table: Table): boolean;
  /** The headers that may hold a student's id, the best first. */
  ids: string[];
  /** Matches the header of a column that takes grades. Its groups are the `title` and, if given, the `points`. */
  gradeHeader: RegExp;
}

const has = (headers: string[], ...names: string[]): boolean => indexOfHeader(headers, ...names) >= 0;

/** Moodle's `Participant 731`, in any language. */
const PARTICIPANT = /^\p{L}[^\d,;\t]*\d+$/u;
const FEWEST_WORKSHEET_COLUMNS = 6;

const ENGLISH_MOODLE: Format = {
  lms: "moodle",
  title: "Moodle",
  recognises: ({ headers }) => has(headers, "Identifier"),
  ids: ["Identifier"],
  gradeHeader: /^(?<title>.+)$/s,
};

/** In the order to try them: the later ones are recognised on weaker evidence. */
export const FORMATS: Format[] = [
  {
    lms: "canvas",
    title: "Canvas",
    recognises: ({ headers }) => has(headers, "Student", "LastName") && has(headers, "ID"),
    ids: ["ID"],
    gradeHeader: /^(?<title>.+?)\s*\(\d+\)$/s,
  },
  {
    lms: "brightspace",
    title: "Brightspace",
    recognises: ({ headers }) => has(headers, "End-of-Line Indicator", "OrgDefinedId"),
    ids: ["OrgDefinedId", "Username"],
    gradeHeader: /^(?<title>.+?) Points Grade\s*(?:<(?:.*?MaxPoints:\s*(?<points>[\d.,]*\d))?.*>)?$/is,
  },
  ENGLISH_MOODLE,
  {
    lms: "blackboard",
    title: "Blackboard",
    recognises: ({ headers }) => has(headers, "Username"),
    ids: ["Username"],
    gradeHeader: /^(?<title>.+?)\s*(?:\[[^\]:]*:[^\]\d]*(?<points>[\d.,]*\d)?[^\]]*\])?\s*\|\d+$/s,
  },
  {
    ...ENGLISH_MOODLE,
    recognises({ headers, rows }) {
      const ids = rows.map((row) => cellAt(row, 0)).filter(Boolean);
      const words = new Set(ids.map((id) => id.replace(/\d+$/, "")));
      const isWide = headers.filter(Boolean).length >= FEWEST_WORKSHEET_COLUMNS;
      return isWide && words.size === 1 && ids.every((id) => PARTICIPANT.test(id));
    },
  },
];
