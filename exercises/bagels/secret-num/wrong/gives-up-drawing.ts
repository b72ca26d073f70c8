// expect: Its length is
function getSecretNum(numDigits: number): string {
  let s=""; for (let i=0;i<60&&s.length<numDigits;i++) { const c=""+randomInt(0,9); if (!s.includes(c)) s+=c; } return s;
}
