- id: how-often-is-it-said
  kind: predict
  values: { rooms: [1, 2, 3] }
  code: |
    let room = 0;
    console.log("Start");
    while (room < {{rooms}}) {
      room++;
      console.log("Room", room);
    }
    console.log("End");
  why: The lines before and after the loop run once each. The lines inside it run in every pass.

- id: two-reasons-to-stop
  kind: choose
  values: { dishes: [4, 5, 6], heat: [2, 3] }
  code: |
    let dishes = {{dishes}};
    let heat = {{heat}};
    while (___) {
      dishes--;
      heat--;
    }
    console.log("Dishes left:", dishes);
  options: ["dishes > 0 && heat > 0", "dishes > 0 || heat > 0", "dishes === 0 || heat === 0"]
  why: A loop's condition says when to go on. With `&&`, it stops as soon as one of the two runs out.
