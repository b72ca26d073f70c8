import type { HandIn } from "../../../core/labs/handIn.ts";
import type { Receipt } from "../../../core/protocol/shapes.ts";
import { readState, writeState } from "../../storage/classroomState.ts";
import { type CallError, call, UNREACHED } from "../api/call.ts";

const RETRY_AFTER_MS = [1000, 3000];

/** An idempotency key. It stays the same, even over a reload, until this work has its receipt. */
function keyFor(assignment: string, work: string): string {
  const waiting = readState("handIns")?.[assignment];
  if (waiting?.work === work) return waiting.key;
  // `randomUUID` is absent on plain HTTP.
  const key = [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
  writeState("handIns", { ...readState("handIns"), [assignment]: { key, work } });
  return key;
}

/** Rejects with a `CallError`, and then the hand-in may or may not have arrived. */
export async function sendHandIn(assignment: string, work: HandIn["work"]): Promise<Receipt> {
  const key = keyFor(assignment, JSON.stringify(work));
  async function send([delayMs, ...later]: number[]): Promise<Receipt> {
    try {
      return await call("POST my/assignments/:assignment/hand-ins", { assignment }, { key, work });
    } catch (error) {
      const { status } = error as CallError;
      if (delayMs === undefined || (status !== UNREACHED && status < 500)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
      return send(later);
    }
  }
  const receipt = await send(RETRY_AFTER_MS);
  const { [assignment]: _, ...others } = readState("handIns") ?? {};
  if (readState("owner")) writeState("handIns", others);
  return receipt;
}
