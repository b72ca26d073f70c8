let stars = Number(prompt("How many stars do you have?"));
console.log("A star falls, and you catch it!");
stars = stars + 1;
console.log(`Stars now: ${stars}`);
