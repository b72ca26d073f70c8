// 1. Show the title.
console.log("DRAGON DOORS);
consol.log("Good luck!");
