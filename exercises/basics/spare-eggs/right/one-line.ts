console.log("YOU CAN EAT", Number(prompt("Eggs?")) % 6);
