/** Returns whether any character is in the text more than once. */
function hasRepeat(text: string): boolean {
  for (let first = 0; first < text.length; first++) {
    for (let second = first + 1; second < text.length; second++) {
      if (text[first] === text[second]) {
        return true;
      }
    }
  }
  return false;
}
