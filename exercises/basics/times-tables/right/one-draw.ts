const ask = (): number => {
  const code = Math.floor(Math.random() * 64);
  const [a, b] = [(code % 8) + 2, Math.floor(code / 8) + 2];
  const isRight = Number(prompt(`🧙 ${a} × ${b}?`)) === a * b;
  console.log(isRight ? "✅ Well done" : `❌ Your answer is wrong. The answer is ${a * b}`);
  return isRight ? 1 : 0;
};
const score = Array.from({ length: 6 }, ask).reduce((sum, point) => sum + point);
console.log(`${score > 3 ? "You win the duel" : score < 3 ? "You lose the duel" : "We draw"}: you have ${score}, computer has ${6 - score}`);
