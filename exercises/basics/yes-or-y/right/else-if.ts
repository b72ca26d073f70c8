const a = prompt("Play?");
if (a === "yes") console.log("GAME STARTS");
else if (a === "y") console.log("GAME STARTS");
else console.log("MAYBE LATER");
