// expect: The program stopped with an error. Line 3
// cause: Capitals matter in code. Write console.log in small letters.
Console.log("Hello, world!");
