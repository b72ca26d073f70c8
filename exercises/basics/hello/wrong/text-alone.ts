// expect: The program should say "hello world", but it printed nothing
// cause: Text on its own is not printed. Put it between the parentheses of console.log().
"Hello, world!";
