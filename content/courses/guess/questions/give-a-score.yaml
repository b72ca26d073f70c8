- id: rule-that-fits-every-row
  kind: choose
  values: { limit: [5, 7, 9] }
  code: |
    function getScore(made: number): number {
      const limit = {{limit}};
      return ___;
    }
    console.log(getScore(1));
    console.log(getScore(2));
    console.log(getScore({{limit}}));
  options: ["limit + 1 - made", "limit - made", "limit / made", "limit - 1 + made"]
  why: In each example, the score plus the guesses made is one more than the limit. A rule must fit every example, and not only the first.

- id: fits-one-example-only
  kind: bug
  goal: A fence has a post at each end, and one at every metre between. It should print the number of posts for 1 metre, and then for {{metres}} metres.
  values: { metres: [3, 4, 6, 9] }
  code: |
    function getPosts(metres: number): number {
      return metres + 1;
    }
    console.log(getPosts(1));
    console.log(getPosts({{metres}}));
  bug: { line: 2, text: "  return metres * 2;" }
  why: Doubling fits a fence of 1 metre, but no other. Every fence has one more post than it has metres.
