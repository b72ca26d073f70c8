// expect: ?
// cause: The line starts with //, so the computer skips it. Put your code on a line of its own.
// console.log("Hello, world!");
