// expect: ?
// cause: Lines run from top to bottom, so the title must be on the upper line.
console.log("Good luck!");
console.log("DRAGON DOORS");
