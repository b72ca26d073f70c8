const word = prompt("What should the parrot learn?");
console.log("The parrot says", word);
