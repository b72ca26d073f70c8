import { SITE_DIR } from "../../node/paths.ts";
import { siteApp } from "../../node/server.ts";
import { classroomSite } from "../../node/site/classroomSite.ts";
import { startClassroom } from "../../server/start.ts";
import { loadCatalogue } from "../shared/catalogue.ts";
import { loadInstructorSite, printAddedContent } from "../shared/instructorSite.ts";
import { type ClassroomOptions, storageOf } from "./settings.ts";
import { stopSignal } from "./stopSignal.ts";
import { workersFor } from "./workers.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

function networkWarning({ host, url }: ClassroomOptions): string | undefined {
  if (url?.protocol === "https:") return undefined;
  return LOOPBACK.test(host) && !url
    ? "Only this computer can reach it. To let a class in, see docs/hosting/classroom-server.md."
    : "Without https, others on the network can read passwords. See docs/hosting/classroom-server.md.";
}

export async function serveClassroom(options: ClassroomOptions): Promise<void> {
  const { host, port, url: publicUrl } = options;
  const catalogue = await loadCatalogue(options);
  const { files, list } = await loadInstructorSite(options);
  const site = siteApp(SITE_DIR, classroomSite(SITE_DIR, files));
  const { url, location, firstLink, stop } = await startClassroom({
    ...storageOf(options),
    host,
    port,
    publicUrl,
    catalogue,
    ...workersFor(options),
    site,
  });
  const stopped = stopSignal();

  const lines = [
    `The classroom is at ${publicUrl ?? url}classroom/ (Ctrl+C stops it)`,
    publicUrl && `It is listening at ${url}`,
    `Its data is in ${location}`,
    options.workers === 0 && "With --workers 0, hand-ins are stored here and wait for a grader.",
    networkWarning(options),
    firstLink && `\nOpen this link to make the first instructor's account. It works once.\n  ${firstLink}`,
  ];
  console.log(lines.filter(Boolean).join("\n"));
  printAddedContent(list);

  await stopped;
  await stop();
  console.log("The classroom has stopped.");
  // Passwords may still be waiting to be hashed, for people who are no longer connected.
  process.exit();
}
