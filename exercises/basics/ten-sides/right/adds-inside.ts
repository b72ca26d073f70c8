console.log("YOU ROLLED " + Math.floor(1 + 10 * Math.random()) + "!");
