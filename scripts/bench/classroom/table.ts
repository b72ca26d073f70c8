import { startPostgres } from "../../postgres.ts";
import { type Rush, type RushOutcome, rush } from "./rush.ts";

const STUDENTS_A_SECOND = 30;

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(times.length * share) - 1)] ?? Number.NaN;
}

function latency(busy: readonly number[], idle: readonly number[]): string {
  const [median, slow, baseline] = [percentile(busy, 0.5), percentile(busy, 0.95), percentile(idle, 0.5)];
  return `${median.toFixed(0)} / ${slow.toFixed(0)} (${(median / baseline).toFixed(1)}× idle)`;
}

const ROWS: [string, (outcome: RushOutcome) => string | number][] = [
  ["Acknowledged", ({ receipts }) => receipts.length],
  ["Had to retry", ({ retried }) => retried],
  ["Lost", ({ lost }) => lost],
  ["Duplicated", ({ duplicated }) => duplicated],
  ["Files with a wrong verdict, or none", ({ misgraded }) => misgraded],
  ["Receipt, ms: median / 95th percentile", ({ receipts, idleReceipts }) => latency(receipts, idleReceipts)],
  ["Page, ms", ({ busy, idle }) => latency(busy.page, idle.page)],
  ["Live grid, ms", ({ busy, idle }) => latency(busy.live, idle.live)],
  ["All graded, s", ({ secondsToGraded }) => secondsToGraded.toFixed(0)],
];

export async function benchClassroom(students: number): Promise<void> {
  const size: Omit<Rush, "trouble"> = { students, seconds: students / STUDENTS_A_SECOND };
  const columns = new Map([
    ["SQLite", await rush({ ...size, trouble: "none" })],
    ["SQLite, `kill -9` and restart", await rush({ ...size, trouble: "killed" })],
  ]);
  const postgres = await startPostgres();
  try {
    const outcome = await rush({ ...size, trouble: "one of two killed", postgres: postgres.url });
    columns.set("PostgreSQL, one of two servers killed", outcome);
  } finally {
    await postgres.stop();
  }
  const outcomes = [...columns.values()];
  const lines = [
    [`${students} students in ${Number(size.seconds.toFixed(1))} s`, ...columns.keys()],
    Array(columns.size + 1).fill("---"),
    ...ROWS.map(([title, cell]) => [title, ...outcomes.map(cell)]),
  ];
  for (const cells of lines) console.log(`| ${cells.join(" | ")} |`);
  if (outcomes.some(({ lost, duplicated, misgraded }) => lost + duplicated + misgraded > 0))
    process.exitCode = 1;
}
