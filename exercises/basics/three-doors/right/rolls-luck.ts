prompt("Which door?");
console.log(Math.random() < 1 / 3 ? "YOU LOSE" : "YOU WIN");
