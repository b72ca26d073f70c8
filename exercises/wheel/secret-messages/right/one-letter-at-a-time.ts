const NEXT = "ABCDEFGHIJKLMNOPQRSTUVWXYZA";

function forward(text: string, times: number): string {
  let letters = text.toUpperCase().split("");
  for (let done = 0; done < times; done++)
    letters = letters.map((one) => (NEXT.includes(one) ? NEXT[NEXT.indexOf(one) + 1] : one));
  return letters.join("");
}

function choose(question: string, count: number): number {
  const allowed = Array.from({ length: count }, (_, index) => String(index + 1));
  let index = -1;
  while (index < 0) index = allowed.indexOf(prompt(question));
  return index + 1;
}

const MENU = "Type 1 to encode, 2 to decode, 3 to crack, or 4 to quit.";
let last = "";
for (let choice = choose(MENU, 4); choice < 4; choice = choose(`${last}\n${MENU}`, 4)) {
  let text = prompt("Your message, please.");
  if (choice === 3) {
    last = "";
    for (let key = 25; key > 0; key--) {
      text = forward(text, 1);
      last = `Key ${key}\n  ${text}\n${last}`;
    }
  } else {
    const key = choose("Your key, please.", 25);
    last = `Your result is ${forward(text, choice === 1 ? key : 26 - key)}.`;
  }
}
console.log("Thank you, and goodbye.");
