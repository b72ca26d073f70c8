console.log("The parrot says nothing yet.");
const word = prompt("Teach it a word.");
console.log("You say", word);
console.log("The parrot says, very loudly,", word);
console.log("Clever bird!");
