// expect: After the answer "mouse", the program should say "here is", then "mouse"
// cause: The program asks all three questions first. Print each line of the story before the next question.
const first = prompt("Name an animal:");
const second = prompt("Name a bigger animal:");
const third = prompt("Name a very big animal:");
console.log(`Here is the ${first}.`);
console.log(`Here is the ${second} that chased the ${first}.`);
console.log(`Here is the ${third} that chased the ${second} that chased the ${first}.`);
