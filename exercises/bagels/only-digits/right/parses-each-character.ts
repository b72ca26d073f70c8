function isOnlyDigits(text: string): boolean {
  return text !== "" && text.split("").every((c) => !Number.isNaN(parseInt(c)));
}
console.log(isOnlyDigits(prompt("Text?")));
