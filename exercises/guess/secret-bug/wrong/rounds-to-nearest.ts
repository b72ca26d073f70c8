// expect: chooseSecretNumber() should return a whole number from 1 to 100, but it returned 101
// cause: Math.round can round up, so the biggest fractions still end as 101. Math.floor always rounds down.
// when: Math.round(Math.random() * 100) + 1
function chooseSecretNumber(): number {
  return Math.round(Math.random() * 100) + 1;
}
