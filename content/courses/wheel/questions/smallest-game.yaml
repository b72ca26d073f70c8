- id: half-grown
  kind: predict
  values: { prize: [300, 500, 900], price: [100, 200] }
  code: |
    let total = 0;
    function win(prize: number): void {
      total += prize;
    }
    function buy(price: number): void {
      console.log("To do");
    }

    win({{prize}});
    buy({{price}});
    console.log(total);
  why: "`win` is written, so it changes the total. `buy` is still a stub, so it only prints, and the program goes on to its end."

- id: show-the-money
  kind: choose
  values: { total: [200, 600, 900] }
  code: |
    const total = {{total}};
    console.log(___);
  options: ["`You have $${total}`", "`You have ${total}`", "`You have $total`"]
  why: The first `$` is ordinary text. The second belongs to `${total}`, which puts in the value.
