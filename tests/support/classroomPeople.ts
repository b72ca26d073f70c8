import { addAccount, newAccount } from "../../src/server/accounts/accounts.ts";
import { hashPassword } from "../../src/server/accounts/passwords.ts";
import { addSession } from "../../src/server/accounts/sessions.ts";
import { openStore } from "../../src/server/db/open.ts";
import { clientOf } from "./classroomClient.ts";
import { freshData, startServer } from "./classroomServer.ts";

export const PASSWORD = "correct horse";

/** A running classroom on empty data, with quick ways to fill it. */
export async function openClassroom(args: string[] = [], env: NodeJS.ProcessEnv = {}, makeData = freshData) {
  const data = await makeData();
  let server = await startServer(data, args, env);
  const store = await openStore(data, "visit");
  const { db } = store;
  let hash: Promise<string> | undefined;
  let classes = 0;

  /** Someone signed in, whose password is `PASSWORD`. They go straight into the database, since hashing is slow. */
  async function person(classId: string | null, name: string, teaches: 0 | 1 = 0) {
    hash ??= hashPassword(PASSWORD);
    const account = newAccount(classId, name, { password_hash: await hash, teaches });
    if (!(await addAccount(db, account))) throw new Error(`${name} is taken.`);
    const cookies = new Map([["stepwise-session", await addSession(db, account.id)]]);
    return { ...clientOf(() => server.url, cookies), id: account.id, name };
  }

  /** A new class, with an instructor and an assistant of its own, and these students. */
  async function makeClass(names: string[] = ["Ada Lovelace", "Bo Chen"]) {
    const number = ++classes;
    const instructor = await person(null, `Instructor ${number}`, 1);
    const assistant = await person(null, `Assistant ${number}`);
    const { id, code, name } = await instructor.call("POST classes", {}, { name: `Class ${number}` });
    await assistant.call(
      "POST passes/use",
      {},
      await instructor.call("POST classes/:class/assistants", { class: id }),
    );
    const students = [];
    for (const student of names) students.push(await person(id, student));
    return { id, code, name, instructor, assistant, students };
  }

  return {
    data,
    /** The server's own database, to look into. */
    db,
    get server() {
      return server;
    },
    get url() {
      return server.url;
    },
    /** Someone who is not signed in. */
    stranger: () => clientOf(() => server.url),
    person,
    makeClass,
    /** Stops the server if it is running, and starts it again on the same port. */
    async restart(signal: NodeJS.Signals = "SIGTERM", newArgs = args) {
      await server.stop(signal);
      server = await startServer(data, [...newArgs, "--port", new URL(server.url).port], env);
    },
    async close() {
      await server.stop();
      await store.close();
      await data.remove();
    },
  };
}

export type Classroom = Awaited<ReturnType<typeof openClassroom>>;
export type MadeClass = Awaited<ReturnType<Classroom["makeClass"]>>;
