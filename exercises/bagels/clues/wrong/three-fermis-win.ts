// expect: but it returned "You got it!"
// cause: Three Fermis only win when the secret has three digits. Compare the whole guess with the secret.
// when: _ === "Fermi Fermi Fermi"
function getClues(guess: string, secretNum: string): string {
  const s=[...guess].flatMap((c,i)=>c===secretNum[i]?["Fermi"]:secretNum.includes(c)?["Pico"]:[]).sort().join(" "); return guess===secretNum||s==="Fermi Fermi Fermi"?"You got it!":s||"Bagels";
}
