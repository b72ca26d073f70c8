export const playAgain = (): boolean => /^y/i.test(prompt("Again? [y/N]"));
