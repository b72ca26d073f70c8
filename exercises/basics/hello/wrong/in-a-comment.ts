// expect: The program should say "hello world", but it printed nothing
// console.log("Hello, world!");
