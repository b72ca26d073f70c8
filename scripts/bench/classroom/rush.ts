/** A whole class hands in at once, over HTTP, to the built command. The tests run this too, at a small size. */
import { setTimeout as pause } from "node:timers/promises";
import type { Results } from "../../../src/core/grading/results.ts";
import type { HandIn } from "../../../src/core/labs/handIn.ts";
import { ApiError, type Client } from "../../../tests/support/classroomClient.ts";
import { openClassroom } from "../../../tests/support/classroomPeople.ts";
import { freshData, startServer } from "../../../tests/support/classroomServer.ts";
import { classWork, isWrong, LAB_FILE } from "../inventedClass.ts";
import { fillGridRow } from "./fullGrid.ts";
import { type Probes, probeWhile } from "./probes.ts";

export interface Rush {
  students: number;
  seconds: number;
  /** When half the class has a receipt, a server gets `kill -9`. A lone one is started again at once. */
  trouble: "none" | "killed" | "one of two killed";
  /** A PostgreSQL on which to create a database. Without it, SQLite. */
  postgres?: string;
  /** For each server. */
  args?: string[];
}

export interface RushOutcome {
  /** From first sending to the receipt, retries included, in ms. */
  receipts: number[];
  idleReceipts: number[];
  busy: Probes;
  idle: Probes;
  /** From the first hand-in. */
  secondsToGraded: number;
  retried: number;
  /** Receipts with no row, and rows with no receipt. */
  lost: number;
  duplicated: number;
  /** Files whose verdict is not the one that they were written to get. */
  misgraded: number;
}

const IDLE_HAND_INS = 5;
const RETRY_MS = 200;
const GIVE_UP_MS = 15 * 60_000;
const loops = (student: number): boolean => student % 20 === 1;

async function workWithLoops(students: number): Promise<HandIn["work"][]> {
  const all = await classWork(students);
  return all.map((work, student) => {
    const source = `// By student ${student}\nfunction isAVowel(letter: string): boolean {\n  while (true) {}\n}\n`;
    return loops(student) ? { ...work, "wheel/is-vowel": { source, packHash: "" } } : work;
  });
}

function misgradedIn({ lab, students }: Results, ids: readonly string[]): number {
  const rows = new Map(students.map((row) => [row.student.key, row]));
  return ids.flatMap((key, student) =>
    lab.exercises.filter(({ id }, index) => {
      const fails = isWrong(student, index) || (loops(student) && id === "wheel/is-vowel");
      return rows.get(key)?.work[id]?.report.verdict !== (fails ? "fail" : "pass");
    }),
  ).length;
}

export async function rush({ students, seconds, trouble, postgres, args = [] }: Rush): Promise<RushOutcome> {
  const classroom = await openClassroom(args, {}, () => freshData(postgres !== undefined, postgres));
  const doomed = trouble === "one of two killed" ? await startServer(classroom.data, args) : undefined;
  const deadline = performance.now() + GIVE_UP_MS;
  async function pauseBeforeRetry(): Promise<void> {
    if (performance.now() > deadline) throw new Error("The classroom never finished.");
    await pause(RETRY_MS);
  }
  try {
    const names = Array.from({ length: students + IDLE_HAND_INS }, (_, index) => `Student ${index}`);
    const { id, instructor, students: people } = await classroom.makeClass(names);
    const file = { fileName: "lab.yaml", text: LAB_FILE };
    const at = {
      assignment: (await instructor.call("POST classes/:class/assignments", { class: id }, file)).id,
    };
    const work = await workWithLoops(people.length);
    for (const [index, person] of people.entries())
      await fillGridRow(classroom.db, at.assignment, person.id, work[index] ?? {});
    const acknowledged: string[] = [];
    const retried = new Set<number>();

    /** With two servers, half the class starts at each, and a retry goes to the one that is left. */
    async function handIn(student: number): Promise<number> {
      const start = performance.now();
      const person = people[student] as Client;
      let client = doomed && student % 2 === 1 ? person.on(doomed) : person;
      for (; ; client = person) {
        try {
          const body = { key: "once", work: work[student] ?? {} };
          acknowledged.push((await client.call("POST my/assignments/:assignment/hand-ins", at, body)).id);
          return performance.now() - start;
        } catch (error) {
          if (error instanceof ApiError) throw error;
          retried.add(student);
          await pauseBeforeRetry();
        }
      }
    }
    async function allGraded(): Promise<void> {
      while ((await instructor.call("GET assignments/:assignment/progress", at)).waiting > 0)
        await pauseBeforeRetry();
    }

    const idleReceipts: number[] = [];
    async function handInOneByOne(): Promise<void> {
      for (let student = students; student < people.length; student++) {
        idleReceipts.push(await handIn(student));
        await allGraded();
      }
    }
    const target = {
      url: classroom.url,
      live: () => instructor.call("GET assignments/:assignment/live", at),
    };
    // These probes only warm the server up, so that the baseline is not a cold one.
    await probeWhile(target, handInOneByOne());
    const idle = await probeWhile(target, pause(Math.max(1000, seconds * 500)));

    const start = performance.now();
    const half = Math.ceil(students / 2);
    let received = 0;
    const handingIn = Array.from({ length: students }, async (_, student) => {
      await pause((student / students) * seconds * 1000);
      const ms = await handIn(student);
      if (++received === half && trouble !== "none")
        await (doomed?.stop("SIGKILL") ?? classroom.restart("SIGKILL"));
      return ms;
    });
    const busy = await probeWhile(target, Promise.all(handingIn).then(allGraded));
    const secondsToGraded = (performance.now() - start) / 1000;

    const stored = (await classroom.db.selectFrom("hand_ins").select("id").execute()).map((row) => row.id);
    const { results } = await instructor.call("GET assignments/:assignment/results", at);
    return {
      receipts: await Promise.all(handingIn),
      idleReceipts,
      busy,
      idle,
      secondsToGraded,
      retried: retried.size,
      lost: acknowledged.filter((receipt) => !stored.includes(receipt)).length,
      duplicated: stored.filter((row) => !acknowledged.includes(row)).length,
      misgraded: misgradedIn(
        results,
        people.map((person) => person.id),
      ),
    };
  } finally {
    await doomed?.stop();
    await classroom.close();
  }
}
