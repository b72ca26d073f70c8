// expect: Its length is
// cause: The loop can run out of turns before it has found enough different digits. Keep going until it has them all.
function getSecretNum(numDigits: number): string {
  let s=""; for (let i=0;i<60&&s.length<numDigits;i++) { const c=""+randomInt(0,9); if (!s.includes(c)) s+=c; } return s;
}
