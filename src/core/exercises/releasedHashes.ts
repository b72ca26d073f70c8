/**
 * A new hash marks every earlier hand-in as graded with other tests, and asks students to check again. So a pack
 * whose checks differ from the released ones in form alone keeps its released hash. Each key is the hash of a
 * pack's present contents, so any further change gives that pack a new hash.
 */
export const RELEASED_HASHES: Readonly<Record<string, string>> = {
  d55c2d2746df7654: "de711edf573cd3db", // bagels/four-digits
  "82ddf1c061457e50": "b55d92caa9c011d2", // bagels/game
  dfe54b5cacc810fb: "6e8e7d2b6a470ad0", // guess/first-guess
  "06cc3f93d621e146": "26c73aabcdc119fa", // guess/flat-game
  "29110317043ce4d3": "5fe250f56593982f", // guess/game
  b7ddb358ef7e6d7e: "448f7fef74fd04a7", // guess/guess-loop
  "42e859acac52ca8a": "508bc3cfd5fac259", // wheel/puzzle-game
};
