// expect: The program stopped with an error. Line 5
// cause: The word console is misspelled. The computer only knows its exact spelling.
// when: consol.log()
console.log("DRAGON DOORS");
consol.log("Good luck!");
