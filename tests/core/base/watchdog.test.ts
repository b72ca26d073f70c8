import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { abortable, withWatchdog } from "../../../src/core/base/watchdog.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ENDLESS = new Promise(() => {});

function watchEndless(seconds: number) {
  const watched = { restart: (_?: number) => {}, ending: "" };
  withWatchdog(seconds, (overdue, restart) => {
    watched.restart = restart;
    return abortable(ENDLESS, overdue);
  }).catch(({ message }) => {
    watched.ending = message;
  });
  return watched;
}

test("work that ends in time, well or badly, leaves no timer", async () => {
  expect(await withWatchdog(5, async () => "done")).toBe("done");
  await expect(withWatchdog(5, () => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  expect(vi.getTimerCount()).toBe(0);
});

test("work is given up only after a whole wait with no sign of life", async () => {
  const watched = watchEndless(5);
  await vi.advanceTimersByTimeAsync(4000);
  watched.restart();
  await vi.advanceTimersByTimeAsync(4999);
  expect(watched.ending).toBe("");
  await vi.advanceTimersByTimeAsync(1);
  expect(watched.ending).toBe("It did not finish in 5 seconds.");
});

test("a restart can shorten the wait", async () => {
  const watched = watchEndless(60);
  watched.restart(0.3);
  await vi.advanceTimersByTimeAsync(300);
  expect(watched.ending).not.toBe("");
});

test("a signal that is already aborted rejects with its reason", async () => {
  await expect(abortable(ENDLESS, AbortSignal.abort("stopped"))).rejects.toBe("stopped");
});
