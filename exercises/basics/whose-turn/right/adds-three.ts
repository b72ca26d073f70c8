console.log("BELONGS TO PLAYER " + (((Number(prompt("Turn?")) + 3) % 4) + 1));
