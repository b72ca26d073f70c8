import { wordsIn } from "../../base/words.ts";
import type { Results } from "../results.ts";
import { byName } from "./wording.ts";

/** At four bytes each, this many characters and a number still fit any file system's 255. */
const MOST_CHARACTERS = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/;

function safe(text: string): string {
  const words = wordsIn(text.normalize("NFKC")).join("-") || "student";
  const name = [...words].slice(0, MOST_CHARACTERS).join("");
  return WINDOWS_DEVICE.test(name) ? `student-${name}` : name;
}

/** The path of each student's feedback page, by their key. No two are one file on any system. */
export function feedbackPaths({ students }: Results): Map<string, string> {
  const taken = new Set<string>();
  const paths = new Map<string, string>();
  for (const { student } of byName(students)) {
    const stem = safe(`${student.name} ${student.lmsId ?? ""}`);
    let name = stem;
    // Upper case folds more together, such as ß and ss.
    for (let count = 2; taken.has(name.toUpperCase()); count++) name = `${stem}-${count}`;
    taken.add(name.toUpperCase());
    paths.set(student.key, `feedback/${name}.html`);
  }
  return paths;
}
