- id: every-score
  kind: choose
  values: { scores: ["70, 20, 90", "80, 60, 10", "55, 40, 30"] }
  code: |
    function allPass(scores: number[]): boolean {
      for (const score of scores) {
        if (___) {
          return false;
        }
      }
      return true;
    }
    console.log(allPass([50, 80]));
    const scores = [{{scores}}];
    console.log(scores.join(" "), allPass(scores));
  options: ["score < 50", "score >= 50", "score <= 50"]
  why: To test that every score is 50 or more, search for one that is not. A score of exactly 50 passes.

- id: nothing-bad-found
  kind: predict
  values: { text: ['"101"', '"121"', '""', '"10x"'] }
  code: |
    function check(text: string): boolean {
      for (const character of text) {
        if (!"01".includes(character)) {
          return false;
        }
      }
      return true;
    }
    console.log(check({{text}}));
  why: It returns `false` only if it finds a character that is not 0 or 1. In an empty string, there is none to find.
