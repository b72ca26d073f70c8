/** Lets the saving of the site give way to pages. */

/** A page that is loading asks for something more often than this. */
const QUIET_MS = 1000;

let unanswered = 0;
let lastAnswerAt = 0;

export function noteRequest(answered: Promise<unknown>): void {
  const end = (): void => {
    unanswered--;
    lastAnswerAt = Date.now();
  };
  unanswered++;
  answered.then(end, end);
}

export async function whenQuiet(): Promise<void> {
  while (unanswered > 0 || Date.now() - lastAnswerAt < QUIET_MS)
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS / 4));
}
