// Write listFromZ here, header and all.

// To test it, take the // away from these lines.
// const team = ["Bo", "Eve", "Ada"];
// console.log(listFromZ(team), "should be Eve, Bo, Ada");
// console.log(team[0], "should still be Bo");
