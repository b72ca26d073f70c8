import { randomUUID } from "node:crypto";
import { z } from "zod";
import { InputError } from "../../core/base/inputError.ts";
import { whyUngradable } from "../../core/exercises/inline/warnings.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { readLab } from "../../core/labs/labFile.ts";
import { LAB_LIMITS } from "../../core/labs/labSchema.ts";
import { writeTeacherLab } from "../../core/labs/writeLab.ts";
import { erase } from "../db/remove.ts";
import { type Assignment, now } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";
import { Refused } from "../http/refusal.ts";
import { type Route, route, type Services } from "../http/route.ts";
import { summaryOf } from "./assignment.ts";
import { checkAgain } from "./checkAgain.ts";
import { regrade } from "./regrade.ts";

const labFile = z.object({ fileName: z.string().max(300), text: z.string() });
/** JSON spends at most six bytes on a character. */
const mostBytes = 7 * LAB_LIMITS.characters;

/** A lab that could not be graded is refused now, and not after the class has handed in. */
async function gradableLab(
  { catalogue, check }: Services,
  { fileName, text }: z.infer<typeof labFile>,
): Promise<Lab> {
  const lab = labIn({ lab_file: writeTeacherLab(readLab(text, fileName, catalogue)) });
  const reason = await whyUngradable(
    lab,
    async (pack, source) => (await check({ pack, source, review: false })).report,
  );
  if (reason) throw new InputError(`${fileName}: ${reason}`);
  return lab;
}

export const instructorRoutes: Route[] = [
  route(
    "POST classes/:class/assignments",
    { access: "instructor", body: labFile, mostBytes },
    async (call) => {
      const lab = await gradableLab(call, call.body);
      const assignment: Assignment = {
        id: randomUUID(),
        class_id: call.classId,
        lab_id: lab.id,
        lab_file: writeTeacherLab(lab),
        released: 0,
        first_released_at: null,
        created_at: now(),
      };
      const isNew = await call.db
        .insertInto("assignments")
        .values(assignment)
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (isNew) return summaryOf(assignment);
      throw new Refused(
        409,
        `This class already has a lab whose id is ${lab.id}. Replace that lab's file, or give this one another id.`,
      );
    },
  ),

  route(
    "PATCH assignments/:assignment",
    {
      access: "instructor",
      body: z.object({ released: z.boolean().optional(), file: labFile.optional() }),
      mostBytes,
    },
    async (call) => {
      const { released, file } = call.body;
      const assignment = { ...call.assignment };
      if (file) {
        const lab = await gradableLab(call, file);
        if (lab.id !== assignment.lab_id)
          throw new InputError(
            `${file.fileName}: Its id is ${lab.id}, and students' work is kept under this lab's. Give it "id: ${assignment.lab_id}", or assign it as a new lab.`,
          );
        assignment.lab_file = writeTeacherLab(lab);
        await regrade(call, call.assignment, assignment.lab_file);
        await checkAgain(call, assignment, call.assignment);
      }
      if (released !== undefined) {
        assignment.released = released ? 1 : 0;
        await call.db
          .updateTable("assignments")
          .set(({ fn, val }) => ({
            released: assignment.released,
            first_released_at: released ? fn.coalesce("first_released_at", val(now())) : undefined,
          }))
          .where("id", "=", assignment.id)
          .execute();
      }
      return summaryOf(assignment);
    },
  ),

  route("DELETE assignments/:assignment", { access: "instructor" }, async ({ store, assignment }) => {
    await erase(store, (db) => db.deleteFrom("assignments").where("id", "=", assignment.id).execute());
  }),

  route("POST assignments/:assignment/regrade", { access: "instructor", perMinute: 20 }, async (call) => {
    await regrade(call, call.assignment);
    await checkAgain(call, call.assignment);
  }),
];
