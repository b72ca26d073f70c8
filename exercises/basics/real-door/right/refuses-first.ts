const n = Number(prompt("Door?"));
console.log(!Number.isInteger(n) || n < 1 || n > 20 ? "No such door" : "It opens");
