for (let tries = 1; ; tries++) {
  if (Number(prompt(`Try ${tries}:`)) === 25) break;
  console.log("Wrong code, try again.");
}
console.log("At last the safe opens.");
