// expect: The program should say "hello world", but it printed nothing
// cause: The line starts with //, so the computer skips it. Put your code on a line of its own.
// console.log("Hello, world!");
