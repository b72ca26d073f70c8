function hasRepeat(digits: string): boolean {
  let matches = 0;
  for (const a of digits) for (const b of digits) if (a === b) matches++;
  return matches > digits.length;
}
