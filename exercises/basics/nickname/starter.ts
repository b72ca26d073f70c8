/** Returns the first letters of a name. */
function getNickname(name: string, size: number): string {
  let nickname = "";
  for (let index = 0; index < size; index++) {
    nickname += index;
  }
  return nickname;
}

// Test calls: these should print Alex, then Sam.
console.log(getNickname("Alexandra", 4));
console.log(getNickname("Samira", 3));
