/** What `simulatedBrowser.ts` loads afresh for each page: the site's own storage, merge and sync code. */
export { readBackup } from "../../src/web/backup/backup.ts";
export { call } from "../../src/web/classroom/api/call.ts";
export { enter } from "../../src/web/classroom/entry/enter.ts";
export { everyoneAway, workAside } from "../../src/web/classroom/sync/away.ts";
export { syncNow } from "../../src/web/classroom/sync/exchange.ts";
export { setOwner } from "../../src/web/classroom/sync/owner.ts";
export { personalWork } from "../../src/web/classroom/sync/personalWork.ts";
export { noteSession } from "../../src/web/classroom/sync/session.ts";
export { sendBeforeSignOut, signOut } from "../../src/web/classroom/sync/signOut.ts";
export { whoIsHere } from "../../src/web/classroom/sync/visitor.ts";
export { readState } from "../../src/web/storage/classroomState.ts";
export { openDraft } from "../../src/web/storage/draft.ts";
export { clearWork, mergeFile, swapWork, undoOpening } from "../../src/web/storage/openWork.ts";
export { readAll, storageTrouble } from "../../src/web/storage/store.ts";
export { saveWorkToFile } from "../../src/web/storage/workFile.ts";
