// expect: The program should ask a question with prompt, but it ended
// cause: The question is printed, but nothing waits for an answer. Ask it with prompt.
const name = console.log("What is your name?");
console.log(`Hello, ${name}!`);
