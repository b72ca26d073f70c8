- id: a-smaller-alphabet
  kind: predict
  values: { word: [BAD, BED, ACE], key: [1, 2, 3] }
  code: |
    const letters = "ABCDE";
    let result = "";
    for (const letter of "{{word}}") {
      const index = letters.indexOf(letter);
      result += letters[(index + {{key}}) % 5];
    }
    console.log(result);
  why: Each index grows by {{key}}. An index of 5 or more is past the end, so `% 5` makes it start again from 0.

- id: bring-back-one-rule
  kind: bug
  goal: It should print a time as a clock does, so that 75 seconds is 1:15, and 65 seconds is 1:05.
  values: { time: [62, 69, 124, 187] }
  code: |
    function clock(time: number): string {
      const minutes = Math.floor(time / 60);
      const seconds = time % 60;
      if (seconds < 10) {
        return `${minutes}:0${seconds}`;
      }
      return `${minutes}:${seconds}`;
    }
    console.log(clock(75));
    console.log(clock({{time}}));
  bug: { line: 4, text: "  if (time < 10) {" }
  why: The test with 75 still passes, so look at the newest rule, which adds the 0. It depends on the seconds that are left over, and not on the whole time.

- id: back-past-the-start
  kind: choose
  values: { index: [0, 1], key: [2, 3, 4] }
  code: |
    // Move a letter back. Before A comes G.
    const letters = "ABCDEFG";
    const index = {{index}};
    const key = {{key}};
    console.log(letters[___]);
  options: ["(index + 7 - key) % 7", "(index - key) % 7", "(index + key) % 7"]
  why: With 7 letters, moving back by {{key}} reaches the same letter as moving forward by `7 - {{key}}`. Without the 7, the index would be below 0, where there is no letter.
