class Cipher {
  notebook: string[] = [];

  move(text: string, by: number): string {
    return text.replace(/[a-z]/gi, (letter) => {
      const index = (Number.parseInt(letter, 36) - 10 + by + 26) % 26;
      return (index + 10).toString(36).toUpperCase();
    });
  }

  job(sign: number): void {
    const text = prompt("message:");
    let key = Number.NaN;
    do key = Number(prompt("key:"));
    while (Math.floor(key) !== key || key < 1 || key > 25);
    const result = this.move(text, sign * key);
    if (this.notebook.length > 0) console.log(`(last time: ${this.notebook.at(-1)})`);
    console.log(`result is '${result}' (key ${key})`);
    this.notebook.push(`${text} -> ${result}`);
  }

  crack(): void {
    const text = prompt("message:");
    console.log(Array.from({ length: 25 }, (_, index) => `${index + 1})${this.move(text, -1 - index)}`).join("; "));
  }
}

const cipher = new Cipher();
for (;;) {
  console.log("menu: 1 encode / 2 decode / 3 crack / 4 quit");
  const choice = Number(prompt("choice:"));
  if (choice === 1) cipher.job(1);
  if (choice === 2) cipher.job(-1);
  if (choice === 3) cipher.crack();
  if (choice === 4) break;
}
console.log(`goodbye (${cipher.notebook.length} messages)`);
