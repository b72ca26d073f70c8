- id: tests-share-a-state
  kind: predict
  values: { first: [0, 1], second: [1, 2, 3] }
  code: |
    const flags = [false, false, false, false];

    // Test 1
    flags[{{first}}] = true;
    console.log(flags.join(" "));

    // Test 2
    flags[{{second}}] = true;
    console.log(flags.join(" "));
  why: The two tests share one array, so the flag that test 1 set is still `true` in test 2. Each test should build a new state.

- id: build-the-rare-state
  kind: choose
  values: { count: [3, 4, 5] }
  code: |
    // Build a state in which only the last is unused.
    const used: boolean[] = new Array({{count}}).fill(false);
    for (let i = 0; ___; i++) {
      used[i] = true;
    }
    console.log(used.join(" "));
  options: ["i < used.length - 1", "i < used.length", "i < 1"]
  why: A few lines can build a state that is rare in a real game. This loop sets every flag before the last one.
