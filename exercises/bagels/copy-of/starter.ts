// Write copyOf here, header and all.

// To test it, take the // away from these lines.
// const team = ["Ada", "Bo"];
// const copy = copyOf(team);
// copy.push("Cy");
// console.log(team.length, copy.length, "should be 2 3");
