let who = prompt("Name");
console.log("Hello there,", who);
