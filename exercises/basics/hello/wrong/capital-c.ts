// expect: ?
// cause: Capitals matter in code. Write console.log in small letters.
Console.log("Hello, world!");
