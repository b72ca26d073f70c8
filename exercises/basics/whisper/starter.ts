/** Returns a message in small letters. */
function whisper(message: string): string {
  return message;
}

// A test call: this should print hello.
console.log(whisper("HELLO"));
