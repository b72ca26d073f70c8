const dragon = prompt("Who?");
console.log("Look! Here comes " + dragon + ". Sleep well, " + dragon + "!");
