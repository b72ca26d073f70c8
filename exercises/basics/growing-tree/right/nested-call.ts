const height = Number(prompt("Height?"));
console.log("GROWS TO:", 2 + height);
