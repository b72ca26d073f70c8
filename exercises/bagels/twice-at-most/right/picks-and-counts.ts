function getDoubleSecret(): string {
  let secret = "";
  while (secret.length < 4) {
    const digit = String(randomInt(0, 9));
    let times = 0;
    for (const old of secret) if (old === digit) times++;
    if (times < 2) secret += digit;
  }
  return secret;
}
