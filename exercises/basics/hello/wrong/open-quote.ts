// expect: Line 3
console.log("Hello, world!);
