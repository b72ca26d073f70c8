export const readGuess = (): number => {
  const text = prompt("> ");
  if (/^([1-9][0-9]?|100)$/.test(text)) {
    return parseInt(text, 10);
  }
  console.log(`"${text}" is not allowed.`);
  return readGuess();
};
