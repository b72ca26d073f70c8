/** Returns whether a message has the word dragon in it. */
function mentionsDragon(message: string): boolean {
  return message.includes("dragon");
}

// Test calls: these should print true, true, false.
console.log(mentionsDragon("I see a dragon"));
console.log(mentionsDragon("A DRAGON! Run!"));
console.log(mentionsDragon("I see gold"));
