function getSecretNum(numDigits: number): string {
  let secret = "";
  while (secret.length < numDigits) {
    const digit = String(randomInt(0, 9));
    if (!secret.includes(digit)) secret += digit;
  }
  return secret;
}
