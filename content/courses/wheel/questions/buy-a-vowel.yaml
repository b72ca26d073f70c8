- id: guard-stops-the-sale
  kind: predict
  values: { coins: [10, 29, 30, 50] }
  code: |
    function buy(coins: number): number {
      if (coins < 30) {
        console.log("Refused");
        return coins;
      }
      console.log("Sold");
      return coins - 30;
    }

    console.log(buy({{coins}}));
  why: With fewer than 30 coins, the guard returns early, and the coins stay as they were. With 30 or more, the guard lets the sale happen.

- id: refusal-keeps-the-money
  kind: bug
  goal: A buyer who cannot pay 200 should keep all their money.
  values: { money: [50, 100, 150] }
  code: |
    function buy(money: number): number {
      if (money < 200) {
        return money;
      }
      return money - 200;
    }

    console.log(buy({{money}}));
    console.log(buy(500));
  bug: { line: 3, text: "    return 0;" }
  why: The result is the buyer's new money, so a guard that refuses must return the money as it was.
