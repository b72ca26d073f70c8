/** Returns the first letters of two names. */
function getInitials(first: string, last: string): string {
  return first[0] + last[0];
}
