
function rules(): void { console.log("Pico: right digit, wrong place. Fermi: right place. Bagels: nothing right."); }
function main(): void {
  rules(); let round = 0, wins = 0; 
  do {
    round++; const secret = getSecretNum(3); let n = 0; let won = false, m = ""; const hist: string[] = [];
    while (!won && n < 10) {
      if (hist.length) console.log("So far:\n" + hist.join("\n"));
      let g = prompt(`Guess #${n+1}: `);
      while (!(g.length === 3 && isOnlyDigits(g))) { console.log("Three digits please."); g = prompt(`Guess #${n+1}: `); }
      n++; won = g === secret; m = getClues(g, secret);
      console.log(m); hist.push(g + " " + m);
    }
    if (won) wins++;
    if (!won) console.log("The answer was " + secret); 
  } while (playAgain());
}
main();
