function everyOther(text: string): string {
  let message = "";
  let isReal = true;
  for (const character of text) {
    if (isReal) message += character;
    isReal = !isReal;
  }
  return message;
}
