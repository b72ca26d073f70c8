const pet = prompt("Name?");
console.log("Here comes", pet);
console.log("Sleep well,", pet);
