const stars = Number(prompt("How many?"));
console.log(`You had ${stars}. Your stars now number ${stars + 1}. Well done!`);
