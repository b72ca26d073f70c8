// expect: The program should say "good luck", but it said "DRAGON DOORS"
// cause: The error is gone, but so is the line. Put it back, and fix its spelling.
console.log("DRAGON DOORS");
