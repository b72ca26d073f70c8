/** Returns the characters at indexes 0, 2, 4 and so on. */
function everyOther(text: string): string {
  let result = "";
  for (let index = 0; index < text.length; index++) {
    result += text[index];
  }
  return result;
}

// Test calls: these should print gold, then run.
console.log(everyOther("gxoxlxd"));
console.log(everyOther("rauano"));
