// expect: ?
// cause: The text starts with a quote mark, but has none at its end.
console.log("Hello, world!);
