// expect: Line 2
console.log("DRAGON DOORS);
console.log("Good luck!");
