export const chooseSecretNumber = (): number => Math.ceil(Math.random() * 100);
