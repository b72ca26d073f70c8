/** Whether a classroom server serves this site. It marks each page: see `node/site/classroomSite.ts`. */
export function hasClassroom(): boolean {
  return document.documentElement.hasAttribute("data-classroom");
}
