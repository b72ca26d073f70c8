function spin(): number {
  return Math.floor(Math.random() * 3) + 1;
}
let times = 0;
for (let n = 1; n <= 3000; n++) if (spin() === 2) times++;
console.log(times);
