const red = Number(prompt("Coins in the red bag?"));
const blue = Number(prompt("Coins in the blue bag?"));
console.log(`Your total is ${red} + ${blue} = ${red + blue} coins`);
