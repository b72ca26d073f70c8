// Write listFromZ here, with its header.

// To test it, delete the // before each line below.
// const team = ["Bo", "Eve", "Ada"];
// console.log(listFromZ(team), "should be Eve, Bo, Ada");
// console.log(team[0], "should still be Bo");
