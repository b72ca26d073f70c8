import fc from "fast-check";
import { test } from "vitest";
import { useClassroom } from "../../support/classroom.ts";
import { studentWorld } from "../../support/studentWorld.ts";

const classroom = useClassroom(["--workers", "0"]);
const RUNS = Number(process.env.RUNS ?? 40);
/** Few enough that no history reaches its limit, so nothing may be lost at all. */
const MOST_STEPS = 40;

/** Each step by its weight. `choice` picks the editor, the file or the like. */
const STEPS = {
  add: [5, ({ actions }, at, tab, choice) => actions.type(at, tab, choice % 2, "add")],
  replace: [4, ({ actions }, at, tab, choice) => actions.type(at, tab, choice % 2, "replace")],
  reset: [1, ({ actions }, at, tab, choice) => actions.type(at, tab, choice % 2, "reset")],
  save: [2, ({ actions }, at, tab) => actions.save(at, tab)],
  saveAndClear: [1, ({ actions }, at, tab) => actions.saveAndClear(at, tab)],
  openFile: [
    3,
    ({ actions, files }, at, tab, choice) => actions.openFile(at, tab, files[choice % files.length]),
  ],
  openAndUndo: [
    1,
    ({ actions, files }, at, tab, choice) => actions.openAndUndo(at, tab, files[choice % files.length]),
  ],
  // Undo needs a file to have been opened, and is at its hardest when there has been typing since.
  undo: [
    2,
    async ({ actions, files }, at, tab, choice) => {
      await actions.openFile(at, tab, files[choice % files.length]);
      if (choice % 3 > 0) await actions.type(at, tab, choice % 2, "add");
      at.browser.tabs[tab].code.undoOpening();
    },
  ],
  signIn: [5, ({ actions }, at, tab) => actions.signIn(at, tab)],
  signOut: [1, ({ actions }, at, tab) => actions.signOut(at, tab)],
  endSessions: [1, ({ actions }, at) => actions.endSessions(at)],
  closeBrowser: [2, ({ actions }, at) => actions.closeBrowser(at)],
  carryOnOffline: [2, ({ actions }, at, tab) => actions.carryOnOffline(at, tab)],
  network: [
    2,
    (_, at, _tab, choice) =>
      Object.assign(at.browser, { network: ["up", "down", "up", "loses replies"][choice % 4] }),
  ],
  sync: [4, ({ actions }, at, tab) => actions.sync(at, tab)],
  reload: [1, (_, at, tab) => at.browser.open(tab)],
  secondTab: [1, (_, at) => at.browser.open(1)],
  otherStudent: [
    2,
    ({ people }, at) => Object.assign(at, { person: people.find((one) => one !== at.person) }),
  ],
};

const step = fc.record({
  name: fc.oneof(
    ...Object.entries(STEPS).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })),
  ),
  computer: fc.nat(1),
  tab: fc.nat(1),
  choice: fc.nat(11),
});

test("across browsers, files and sign-ins, no work is lost or mixed, and the browsers come to agree", async () => {
  const { id } = await classroom.makeClass([]);
  let runs = 0;
  const property = fc.asyncProperty(fc.array(step, { maxLength: MOST_STEPS, size: "max" }), async (steps) => {
    runs++;
    const people = [await classroom.person(id, `Ada${runs}`), await classroom.person(id, `Bo${runs}`)];
    const world = { ...(await studentWorld(classroom, people)), people };
    for (const { name, computer, tab, choice } of steps) {
      const at = world.computers[computer];
      await STEPS[name][1](world, at, tab % at.browser.tabs.length, choice);
      await world.check();
    }
    await world.checkAtEnd();
  });
  await fc.assert(property, { seed: 13, numRuns: RUNS });
});
