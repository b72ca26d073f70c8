function getSecretNum(numDigits: number): string {
  let pool = "0123456789";
  let secret = "";
  for (let i = 0; i < numDigits; i++) {
    const digit = pool[randomInt(0, pool.length - 1)];
    pool = pool.replace(digit, "");
    secret = digit + secret;
  }
  return secret;
}
console.log(getSecretNum(Number(prompt("How many?"))));
