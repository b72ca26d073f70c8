// expect: ?
// cause: The word console is misspelled. The computer only knows its exact spelling.
console.log("DRAGON DOORS");
consol.log("Good luck!");
