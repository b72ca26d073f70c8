let purse = Number(prompt("Purse?"));
purse = purse + purse;
console.log("In the morning you have", purse, "coins.");
purse = purse - 3;
console.log("At noon you have", purse, "coins.");
purse = purse + purse;
console.log("In the evening you have", purse, "coins.");
