function chooseSecretNumber(): number {
  return Math.floor(Math.random() * 100) + 1;
}

for (let i = 0; i < 10000; i++) {
  const secret = chooseSecretNumber();
  if (secret < 1 || secret > 100) {
    console.log("Caught one:", secret);
  }
}
