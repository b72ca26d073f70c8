// expect: The program should say "hello world", but it said "Hello!"
console.log("Hello!");
