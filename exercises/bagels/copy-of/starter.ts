// Write copyOf here, with its header.

// To test it, delete the // before each line below.
// const team = ["Ada", "Bo"];
// const copy = copyOf(team);
// copy.push("Cy");
// console.log(team.length, copy.length, "should be 2 3");
