function randomInt(min: number, max: number): number {
  const result = Math.floor(Math.random() * (max + 1 - min) + min);
  console.log("drew", result);
  return result;
}

const sides = Number(prompt("How many sides?"));
console.log(randomInt(1, sides));
