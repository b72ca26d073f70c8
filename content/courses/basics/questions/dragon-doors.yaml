- id: dragon-ends-the-rooms
  kind: predict
  values: { dragon: [1, 2, 3] }
  code: |
    const doors = [1, 2, 3];
    const finds: number[] = [];
    let isAwake = false;
    while (!isAwake && finds.length < 3) {
      if (doors[finds.length] === {{dragon}}) {
        isAwake = true;
      } else {
        finds.push(5);
      }
    }
    console.log(finds.length, isAwake);
  why: Only a safe door adds a find. Door {{dragon}} is the dragon's, so it adds none, and makes the loop's condition false.

- id: how-did-the-loop-end
  kind: bug
  goal: It should print "Caught" if the dragon wakes in one of the three rooms, and "Free" if it does not.
  values: { dragon: [2, 3, 5] }
  code: |
    const dragonRoom = {{dragon}};
    let room = 0;
    let isAwake = false;
    while (!isAwake && room < 3) {
      room++;
      isAwake = room === dragonRoom;
    }
    if (isAwake) {
      console.log("Caught");
    } else {
      console.log("Free");
    }
  bug: { line: 8, text: "if (!isAwake) {" }
  why: The loop can end in two ways. After it, `isAwake` is `true` only if the dragon ended it.
