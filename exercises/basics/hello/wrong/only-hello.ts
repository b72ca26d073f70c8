// expect: The program should say "hello world", but it said "Hello!"
// cause: The program runs, but a word of its text is missing or misspelled.
console.log("Hello!");
