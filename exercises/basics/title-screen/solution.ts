// 1. Show the title.
console.log("DRAGON DOORS");
console.log("Good luck!");
