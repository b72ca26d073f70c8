import { expect, onTestFinished, test, vi } from "vitest";
import { abortable } from "../../../src/core/base/watchdog.ts";
import { STALL_MS, unlessStalled } from "../../../src/web/engine/stall.ts";

test("a slow download goes on, and one that brings nothing is stopped", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const line = new TransformStream();
  const sender = line.writable.getWriter();
  const seen: (number | string)[] = [];
  unlessStalled(
    (signal, counter) => abortable(line.readable.pipeThrough(counter).pipeTo(new WritableStream()), signal),
    (bytes) => seen.push(bytes),
  ).catch(() => seen.push("stalled"));

  for (const _ of [1, 2, 3]) {
    void sender.write(new Uint8Array(10));
    await vi.advanceTimersByTimeAsync(STALL_MS - 1);
  }
  expect(seen).toEqual([10, 20, 30]);
  await vi.advanceTimersByTimeAsync(1);
  expect(seen.at(-1)).toBe("stalled");
});
