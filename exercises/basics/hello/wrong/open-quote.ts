// expect: Line 3
// cause: The text starts with a quote mark, but has none at its end.
console.log("Hello, world!);
