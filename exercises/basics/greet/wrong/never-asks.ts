// expect: The program should ask a question with prompt, but it ended
// cause: The program prints, but nothing waits for an answer. Ask the question with prompt.
// when: console.log()
// unless: prompt()
const name = console.log("What is your name?");
console.log(`Hello, ${name}!`);
