const pet = prompt("What is your dragon's name?");
console.log("Here comes pet!");
console.log("Sleep well, pet.");
