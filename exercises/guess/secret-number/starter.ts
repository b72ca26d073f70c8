// 1.2 From 1 to 100.
// Write chooseSecretNumber here, with a test call under it.
