/** Puts the classroom server together. */
import type { Hono } from "hono";
import { InputError } from "../core/base/inputError.ts";
import { type Address, listen } from "../node/serving/listen.ts";
import { firstToken, tokenLink } from "./accounts/oneTimeTokens.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { tokenRoutes } from "./accounts/tokenRoutes.ts";
import { createApi } from "./api.ts";
import { instructorRoutes } from "./assignments/instructorRoutes.ts";
import { staffRoutes } from "./assignments/staffRoutes.ts";
import { studentRoutes } from "./assignments/studentRoutes.ts";
import { exportRoute } from "./classes/export.ts";
import { holdingsRoutes } from "./classes/holdings.ts";
import { memberRoutes } from "./classes/memberRoutes.ts";
import { classRoutes } from "./classes/routes.ts";
import { diskTrouble } from "./db/failures.ts";
import { openStore, type Storage } from "./db/open.ts";
import { type GradingSettings, startGrading } from "./grading/start.ts";
import { classroomApp } from "./http/app.ts";
import { passwordLimiter } from "./http/limits.ts";
import type { Route, Services } from "./http/route.ts";
import { workRoutes } from "./work/routes.ts";

/** How long requests under way may take to finish, at a stop. */
const GRACE_MS = 5000;

export interface ClassroomSettings extends Address, Storage, GradingSettings {
  catalogue: Services["catalogue"];
  /** Answers all that is not the API. */
  site: Hono;
  /** From `--url`. */
  publicUrl?: URL;
}

export interface RunningClassroom {
  /** Where it listens, whatever `--url` says. */
  url: string;
  /** Where the data is. */
  location: string;
  /** While there is no instructor. */
  firstLink?: string;
  stop(): Promise<void>;
}

export async function startClassroom(settings: ClassroomSettings): Promise<RunningClassroom> {
  const { catalogue, check, publicUrl, site } = settings;
  const store = await openStore(settings, "claim");
  /** Run last to first, at a stop or when the start fails. */
  const closers: (() => Promise<void>)[] = [store.close];
  async function stop(): Promise<void> {
    for (const close of closers.splice(0).reverse()) await close();
  }

  try {
    const { queue, stop: stopGrading } = await startGrading(store, settings);
    closers.push(stopGrading);
    const passwordTries = passwordLimiter(store);
    const services: Services = { db: store.db, store, catalogue, queue, check, publicUrl, passwordTries };
    const routes: Route[] = [
      ...accountRoutes,
      ...tokenRoutes,
      ...classRoutes,
      ...memberRoutes,
      ...holdingsRoutes,
      exportRoute,
      ...studentRoutes,
      ...workRoutes,
      ...staffRoutes,
      ...instructorRoutes,
    ];
    const app = classroomApp(createApi(services, routes), site, settings.host, publicUrl);
    const { url, close } = await listen(app, settings, GRACE_MS);
    closers.push(close);
    const issued = await firstToken(store.db);
    return {
      url,
      location: store.location,
      firstLink: issued && tokenLink(publicUrl?.href ?? url, issued),
      stop,
    };
  } catch (error) {
    await stop();
    const trouble = diskTrouble(error);
    throw trouble ? new InputError(`${store.location}: The ${trouble}.`) : error;
  }
}
