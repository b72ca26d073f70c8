// expect: "012" could be the secret, but it is not in the list
// cause: Secrets that start with 0 are left out.
const DIGITS = "0123456789";

/** Returns every string of three different digits. */
function listSecrets(): string[] {
  const secrets: string[] = [];
  for (const first of "123456789") {
    for (const second of DIGITS) {
      for (const third of DIGITS) {
        if (first !== second && first !== third && second !== third) {
          secrets.push(first + second + third);
        }
      }
    }
  }
  return secrets;
}
