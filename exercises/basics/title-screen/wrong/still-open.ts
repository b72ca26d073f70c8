// expect: Line 3
console.log("DRAGON DOORS);
console.log("Good luck!");
