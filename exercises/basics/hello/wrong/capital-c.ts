// expect: The program stopped with an error. Line 4
// cause: Capitals matter in code. Write console.log in small letters.
// when: Console.log()
Console.log("Hello, world!");
