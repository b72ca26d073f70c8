/** Returns some text with each character doubled. */
function echo(text: string): string {
  let result = "";
  for (const character of text) {
    // Add the character to the result, twice.
  }
  return result;
}

// A test call: this should print hhii.
console.log(echo("hi"));
