import { counted } from "../../core/base/words.ts";
import { openStore } from "../../server/db/open.ts";
import { startGrading } from "../../server/grading/start.ts";
import { loadCatalogue } from "../shared/catalogue.ts";
import { UsageError } from "../shared/exit.ts";
import { type ClassroomOptions, storageOf } from "./settings.ts";
import { stopSignal } from "./stopSignal.ts";
import { workersFor } from "./workers.ts";

export async function gradeAlone(options: ClassroomOptions): Promise<void> {
  const storage = storageOf(options);
  if (!storage.databaseUrl)
    throw new UsageError(
      "--grader-only needs DATABASE_URL. With SQLite, the one server does its own grading.",
    );
  if (options.workers === 0) throw new UsageError("--grader-only needs at least one worker.");
  const settings = { catalogue: await loadCatalogue(options), ...workersFor(options) };
  const store = await openStore(storage, "claim");
  try {
    const grading = await startGrading(store, settings);
    const stopped = stopSignal();
    console.log(
      `Grading with ${counted(settings.workers, "worker")} (Ctrl+C stops it)\nIts data is in ${store.location}`,
    );

    await stopped;
    await grading.stop();
  } finally {
    await store.close();
  }
  console.log("The grader has stopped.");
  process.exit();
}
