// expect: The program should say "hello world", but it said "Hello!"
// cause: The program runs, but a word is missing from its text.
console.log("Hello!");
