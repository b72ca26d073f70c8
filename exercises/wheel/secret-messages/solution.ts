const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MAX_KEY = 25;
const ENCODE = 1;
const DECODE = 2;
const QUIT = 4;

/**
 * Asks until the answer is a whole number from 1 to highest, and returns it.
 * @example readNumber("Key:", 25) gives 3 when the player types "26", "3"
 */
function readNumber(question: string, highest: number): number {
  let answer = Number(prompt(question));
  while (!Number.isInteger(answer) || answer < 1 || answer > highest) {
    answer = Number(prompt(`Please type a whole number from 1 to ${highest}:`));
  }
  return answer;
}

/**
 * Gives the message in capitals, with each letter moved forward.
 * @example encode("Hi, Zoe!", 3) gives "KL, CRH!"
 */
function encode(message: string, key: number): string {
  let result = "";
  for (const character of message.toUpperCase()) {
    const index = ALPHABET.indexOf(character);
    if (index === -1) {
      result += character;
    } else {
      result += ALPHABET[(index + key) % ALPHABET.length];
    }
  }
  return result;
}

/**
 * Gives the message in capitals, with each letter moved back.
 * @example decode("KL, CRH!", 3) gives "HI, ZOE!"
 */
function decode(message: string, key: number): string {
  return encode(message, ALPHABET.length - key);
}

/** Shows the message decoded with every key. */
function crack(message: string): void {
  for (let key = 1; key <= MAX_KEY; key++) {
    console.log(`Key ${key}: ${decode(message, key)}`);
  }
}

/** The player encodes, decodes and cracks messages, until they quit. */
function main(): void {
  // 1. Do what the player chooses, until they quit.
  while (true) {
    // 1.1 Take a choice from the menu. (rule 1)
    console.log("1 Encode   2 Decode   3 Crack   4 Quit");
    const choice = readNumber("Your choice:", QUIT);
    if (choice === QUIT) {
      break;
    }
    // 1.2 Ask for the message. (rule 2)
    const message = prompt("Message:");
    if (choice === ENCODE) {
      // 1.3 Ask for a key, and encode. (rules 3, 4 and 6)
      const key = readNumber("Key:", MAX_KEY);
      console.log(`The result is ${encode(message, key)}`);
    } else if (choice === DECODE) {
      // 1.4 Ask for a key, and decode. (rule 5)
      const key = readNumber("Key:", MAX_KEY);
      console.log(`The result is ${decode(message, key)}`);
    } else {
      // 1.5 Try every key. (rule 7)
      crack(message);
    }
  }
  // 2. Say goodbye. (rule 8)
  console.log("Goodbye!");
}

main();
