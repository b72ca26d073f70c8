console.log("YOU NOW HAVE " + (Number(prompt("How many?")) + 5));
