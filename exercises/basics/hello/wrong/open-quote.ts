// expect: Line 2
console.log("Hello, world!);
