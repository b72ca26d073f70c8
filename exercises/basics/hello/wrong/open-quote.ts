// expect: Line 2: The text "Hello, world!); has no closing quote
console.log("Hello, world!);
