// 2.1 Make the secret.
// Write getSecretNum here, with its header.

// To test it, delete the // before the next line.
// console.log(getSecretNum(3), getSecretNum(3), getSecretNum(10));
