import { defineChecks, eachCase, range, type Test } from "stepwise/checks";
import { printing } from "../functionTests.ts";

const WALKS: [number, number][] = [
  [3, 5],
  [1, 4],
  [9, 14],
  [8, 8],
];

/** A test of one rule about the rooms that are printed. */
function walks(name: string, holds: (rooms: number[], first: number, last: number) => boolean): Test {
  return eachCase(name, WALKS, (t, [first, last]) => {
    const turn = printing(t, [first, last]);
    const rooms = turn.values("room #");
    const due = range(first, last).map((room) => `Room ${room}`);
    if (rooms.length === 0 || !holds(rooms, first, last)) turn.should(`print ${due.join(", ")}`);
  });
}

export default defineChecks([
  walks("It starts at the first room", (rooms, first) => rooms[0] === first),
  walks("Each room is 1 more than the one before", (rooms, first, last) =>
    rooms.length === 1 ? last - first < 2 : rooms.slice(1).every((room, index) => room - 1 === rooms[index]),
  ),
  walks("It ends at the last room", (rooms, _first, last) => rooms.at(-1) === last),
]);
