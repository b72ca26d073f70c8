import { expect, onTestFinished, test, vi } from "vitest";
import { noteRequest, whenQuiet } from "../../../src/web/offline/worker/quiet.ts";

test("saving the site waits until a page's requests have ended, even in failure, and a little longer", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const request = Promise.withResolvers();
  const save = vi.fn();
  noteRequest(request.promise);
  whenQuiet().then(save);

  await vi.advanceTimersByTimeAsync(60_000);
  request.reject(new Error("No network"));
  await vi.advanceTimersByTimeAsync(500);
  expect(save).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(save).toHaveBeenCalled();
});
