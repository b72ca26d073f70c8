function printStatus(phrase: string, used: boolean[], money: number, chances: number): void {
  console.log(`${maskPhrase(phrase, used)}   Total is ${money}, with ${chances} chances left`);
}
