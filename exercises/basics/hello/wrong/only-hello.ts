// expect: ?
// cause: The program runs, but a word is missing from its text.
console.log("Hello!");
