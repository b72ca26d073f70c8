// expect: "012" could be the secret, but it is not in the list
// cause: break gives up on all the digits that are left. Use continue to skip just one.
const DIGITS = "0123456789";

/** Returns every string of three different digits. */
function listSecrets(): string[] {
  const secrets: string[] = [];
  for (const first of DIGITS) {
    for (const second of DIGITS) {
      if (first === second) break;
      for (const third of DIGITS) {
        if (first !== second && first !== third && second !== third) {
          secrets.push(first + second + third);
        }
      }
    }
  }
  return secrets;
}
