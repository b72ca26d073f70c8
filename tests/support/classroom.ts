import { afterAll, beforeAll } from "vitest";
import { type Classroom, openClassroom } from "./classroomPeople.ts";

export { ApiError, type Client, clientOf } from "./classroomClient.ts";
export { type Classroom, type MadeClass, openClassroom, PASSWORD } from "./classroomPeople.ts";
export { beforeEachNewTable, freshData, POSTGRES, spawnClassroom, startServer } from "./classroomServer.ts";

/** One classroom server for the tests of a file. Its fields can be read once a test or a hook runs. */
export function useClassroom(args: string[] = [], env: NodeJS.ProcessEnv = {}): Classroom {
  const classroom = {} as Classroom;
  beforeAll(async () => {
    Object.setPrototypeOf(classroom, await openClassroom(args, env));
  });
  afterAll(() => classroom.close?.());
  return classroom;
}

/** The status and the message with which a call is refused. */
export function refusal(call: Promise<unknown>) {
  return call.then(
    () => "It was not refused.",
    ({ status, message }) => `${status} ${message}`,
  );
}
