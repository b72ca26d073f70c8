// 2.1 Make the secret.
// Write getSecretNum here, header and all.

// To test it, take the // away from this line.
// console.log(getSecretNum(3), getSecretNum(3), getSecretNum(10));
