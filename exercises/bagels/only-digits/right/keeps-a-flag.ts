function isOnlyDigits(text: string): boolean {
  let ok = text.length !== 0;
  let at = 0;
  while (ok && at < text.length) {
    const code = text.charCodeAt(at++);
    ok = code >= 48 && code <= 57;
  }
  return ok;
}
