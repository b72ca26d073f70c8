function getDoubleSecret(): string {
  const pieces: number[] = [];
  for (let n = 0; n < 20; n++) pieces.push(n % 10);
  shuffle(pieces);
  return `${pieces[0]}${pieces[1]}${pieces[2]}${pieces[3]}`;
}
