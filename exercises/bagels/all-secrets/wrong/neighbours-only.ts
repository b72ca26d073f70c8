// expect: The list holds "010", which is not a string of three different digits
// cause: The first and third digits are never compared, so they can be the same.
const DIGITS = "0123456789";

/** Returns every string of three different digits. */
function listSecrets(): string[] {
  const secrets: string[] = [];
  for (const first of DIGITS) {
    for (const second of DIGITS) {
      for (const third of DIGITS) {
        if (first !== second && second !== third) {
          secrets.push(first + second + third);
        }
      }
    }
  }
  return secrets;
}
