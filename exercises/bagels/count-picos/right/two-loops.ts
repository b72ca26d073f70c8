function countPicos(guess: string, secret: string): number {
  let picos = 0;
  for (let g = 0; g < guess.length; g++) {
    for (let s = 0; s < secret.length; s++) {
      if (g !== s && guess[g] === secret[s]) picos += 1;
    }
  }
  return picos;
}
