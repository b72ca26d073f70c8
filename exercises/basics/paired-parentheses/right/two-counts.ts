function isPaired(code: string): boolean {
  let opened = 0;
  let closed = 0;
  for (const sign of code) {
    if (sign === "(") opened += 1;
    if (sign === ")") closed += 1;
    if (closed > opened) return false;
  }
  if (opened > closed) return false;
  return true;
}
