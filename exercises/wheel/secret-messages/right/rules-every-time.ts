const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function rotated(key: number): string {
  return ALPHABET.slice(key) + ALPHABET.slice(0, key);
}

function swap(text: string, from: string, to: string): string {
  return [...text.toUpperCase()].map((one) => to[from.indexOf(one)] ?? one).join("");
}

function ask(question: string, most: number): number {
  console.log("Remember: the result is in capitals. With the key 3, HELLO becomes KHOOR.");
  const answer = Number(prompt(question));
  return Number.isInteger(answer) && answer > 0 && answer <= most ? answer : ask(question, most);
}

function main(): void {
  const choice = ask("Encode (1), decode (2), crack (3) or quit (4)?", 4);
  if (choice === 4) {
    console.log("Goodbye for now.");
    return;
  }
  const text = prompt("Text?");
  if (choice === 3) {
    for (let key = 25; key >= 1; key--) console.log(`${swap(text, rotated(key), ALPHABET)}   <- key ${key}`);
  } else {
    const other = rotated(ask("Key (1-25)?", 25));
    console.log(`${ALPHABET}\n${other}`);
    console.log(`The result is:\n\n  ${choice === 1 ? swap(text, ALPHABET, other) : swap(text, other, ALPHABET)}\n`);
  }
  main();
}

main();
