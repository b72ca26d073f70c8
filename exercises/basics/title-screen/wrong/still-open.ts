// expect: Line 2: The text "DRAGON DOORS); has no closing quote
console.log("DRAGON DOORS);
console.log("Good luck!");
