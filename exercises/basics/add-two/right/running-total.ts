let sum = Number(prompt("One?"));
sum = sum + Number(prompt("Two?"));
console.log("Your total is " + sum + " coins.");
