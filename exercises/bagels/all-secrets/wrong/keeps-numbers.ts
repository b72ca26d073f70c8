// expect: The list holds 12, which is not a string of three different digits
// cause: The secrets are kept as numbers, which loses a 0 at the front. Keep them as strings.
const DIGITS = "0123456789";

/** Returns every string of three different digits. */
function listSecrets(): string[] {
  const secrets: string[] = [];
  for (const first of DIGITS) {
    for (const second of DIGITS) {
      for (const third of DIGITS) {
        if (first !== second && first !== third && second !== third) {
          secrets.push(Number(first + second + third));
        }
      }
    }
  }
  return secrets;
}
