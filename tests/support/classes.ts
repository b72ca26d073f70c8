import { strToU8, zipSync } from "fflate";
import type { InputFile } from "../../src/core/grading/submission.ts";

export type Files = Record<string, string | Uint8Array>;

/** An invented student. Each LMS takes the fields that it knows. */
export interface Pupil {
  /** Given name first. */
  name: string;
  id: number;
  files: Files;
  username?: string;
  late?: boolean;
  /** As `2026-11-03T21:15:00`. */
  at?: string;
}

const AT = "2026-11-03T21:15:00";
const bytesOf = (content: string | Uint8Array) => (typeof content === "string" ? strToU8(content) : content);

export function zipOf(files: Files, level: 0 | 6 = 6): Uint8Array {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
    { level },
  );
}

/** Files as if they were dropped on the page. */
export function dropped(files: Files): InputFile[] {
  return Object.entries(files).map(([path, content]) => {
    const bytes = bytesOf(content);
    return { path, size: bytes.length, read: async () => bytes };
  });
}

function layOut(pupils: Pupil[], pathOf: (pupil: Pupil, file: string) => string): Files {
  return Object.fromEntries(
    pupils.flatMap((pupil) =>
      Object.entries(pupil.files).map(([file, content]) => [pathOf(pupil, file), content]),
    ),
  );
}

export function canvasFiles(pupils: Pupil[]): Files {
  let attachment = 90210;
  return layOut(pupils, ({ name, id, late }, file) => {
    const sortable = name.toLowerCase().split(" ").reverse().join("");
    return `${sortable}${late ? "_LATE" : ""}_${id}_${attachment++}_${file}`;
  });
}

export function moodleFiles(pupils: Pupil[], separator: "/" | "_/" | "_" = "_/"): Files {
  return layOut(pupils, ({ name, id }, file) => `${name}_${id}_assignsubmission_file${separator}${file}`);
}

/** List a pupil twice, with two times, for two attempts. */
export function blackboardFiles(pupils: Pupil[], assignment = "Lab 6"): Files {
  const usernameOf = ({ username, id }: Pupil) => username ?? `s${id}`;
  const stemOf = (pupil: Pupil) =>
    `${assignment}_${usernameOf(pupil)}_attempt_${(pupil.at ?? AT).replace(/[T:]/g, "-")}`;
  const receipts = pupils.map((pupil) => [
    `${stemOf(pupil)}.txt`,
    `Name: ${pupil.name} (${usernameOf(pupil)})\r\nAssignment: ${assignment}\r\n`,
  ]);
  return { ...Object.fromEntries(receipts), ...layOut(pupils, (pupil, file) => `${stemOf(pupil)}_${file}`) };
}

export function brightspaceFiles(pupils: Pupil[]): Files {
  const files = layOut(pupils, ({ name, id, at = AT }, file) => {
    const date = new Date(`${at}Z`);
    const day = date.toLocaleDateString("en-US", { dateStyle: "medium", timeZone: "UTC" });
    const time = date.toLocaleTimeString("en-US", { timeStyle: "short", timeZone: "UTC" });
    return `${id}-4821 - ${name} - ${day} ${time.replace(":", "").replace(/\s/, " ")}/${file}`;
  });
  return { ...files, "index.html": "<html><body>Submissions</body></html>" };
}

export function folderFiles(pupils: Pupil[]): Files {
  return layOut(pupils, ({ name }, file) => `${name}/${file}`);
}

export const canvasZip = (pupils: Pupil[]) => zipOf(canvasFiles(pupils));
export const moodleZip = (pupils: Pupil[]) => zipOf(moodleFiles(pupils));
export const blackboardZip = (pupils: Pupil[]) => zipOf(blackboardFiles(pupils));
export const brightspaceZip = (pupils: Pupil[]) => zipOf(brightspaceFiles(pupils));
