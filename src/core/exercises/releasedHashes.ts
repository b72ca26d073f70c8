/**
 * A new hash marks every earlier hand-in as graded with other tests, and asks students to check again. So a pack
 * whose checks differ from the released ones in form alone, or whose causes differ, keeps its released hash. Each key
 * is the hash of a pack's present contents without its causes, so any other change gives that pack a new hash.
 */
export const RELEASED_HASHES: Readonly<Record<string, string>> = {
  "3d47c21f69701ba4": "de711edf573cd3db", // bagels/four-digits
  "624927204f51938f": "b55d92caa9c011d2", // bagels/game
  "1567f9914ddc1ace": "116ee1fc14d23636", // basics/game
  "68ab3e117051e2cd": "6e8e7d2b6a470ad0", // guess/first-guess
  ab873f5034efd798: "26c73aabcdc119fa", // guess/flat-game
  a6aec4e5a910c84e: "5fe250f56593982f", // guess/game
  "3b2552efa369ae9f": "448f7fef74fd04a7", // guess/guess-loop
  ba223535f6f960ea: "355d3d3c11ff39e5", // wheel/guess-consonant
  "72981f274e1c7e6a": "508bc3cfd5fac259", // wheel/puzzle-game
};
