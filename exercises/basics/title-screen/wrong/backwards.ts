// expect: The program should show the title first, but it wished you luck first
// cause: Lines run from top to bottom, so the title must be on the upper line.
console.log("Good luck!");
console.log("DRAGON DOORS");
