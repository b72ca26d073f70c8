console.log("I will say too low, too high or you got it.");
const n = parseInt(prompt("Guess (1-100): "));
console.log(n < 42 ? "*** TOO LOW ***" : n > 42 ? "*** TOO HIGH ***" : "*** YOU GOT IT ***");
