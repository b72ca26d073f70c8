import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { dropDrafts, hasDrafts, labDraftsOf } from "../../../src/web/classroom/staff/assign/labDrafts.ts";
import { readAll, replaceAll } from "../../../src/web/storage/store.ts";
import { blankForm } from "../../../src/web/teach/labForm/form.ts";
import {
  addCopy,
  beforeRenaming,
  checkListed,
  keepSameLab,
  makeNewLab,
  namesakeIn,
} from "../../../src/web/teach/labForm/identity.ts";
import { labList } from "../../../src/web/teach/labForm/labList.ts";

const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}.json`, "utf8"));
const afterReload = () => labList(["lab"]);
const titles = (list) =>
  list.all().map(({ form, isRemoved }) => (isRemoved ? `(${form.title})` : form.title));
const formCalled = (title, id = "") => ({
  ...blankForm(),
  id,
  title,
  exercises: [{ id: "guess/hint", points: "4" }],
});

beforeEach(() => replaceAll({}));

test("a version 1 form opens whole, is not rewritten by being read, and stays when another lab is started", () => {
  const form = sample("lab-form-own-v1");
  replaceAll({ "teach:lab": form });
  const list = afterReload();
  expect(list.get()).toEqual(form);
  expect(readAll()).toEqual({ "teach:lab": form });
  list.add({ form: formCalled("Next") });
  expect(
    afterReload()
      .all()
      .map((lab) => lab.form),
  ).toEqual([form, formCalled("Next")]);
});

test("a version 2 list opens whole", () => {
  replaceAll(sample("lab-list-v2"));
  const list = afterReload();
  expect(titles(list)).toEqual(["Lab 6", "(Lab 7)"]);
  expect(list.opened().given.id).toBe("lab-6");
  expect(list.get().removedOwn[0].written.removedCases[0].one.call).toBe("double(-3)");
});

test("looking through ready-made labs leaves only the last, and those that were changed", () => {
  const list = afterReload();
  for (const title of ["A", "B", "C", "D"]) {
    list.add({ form: formCalled(title), isUntouched: true });
    if (title === "B") list.set({ ...list.get(), instructions: "Mine" });
  }
  expect(titles(list)).toEqual(["B", "D"]);
});

test("a tab stays on its lab when another tab switches, and never types into one that was removed", () => {
  const [one, other] = [afterReload(), afterReload()];
  one.set(formCalled("A"));
  const first = one.openKey();
  other.add({ form: formCalled("B") });
  expect(one.get().title).toBe("A");
  other.open(first);
  other.remove();
  one.set(formCalled("C"));
  expect(titles(one).sort()).toEqual(["(A)", "B", "C"]);
});

test("no sequence of actions loses what was typed into a lab", () => {
  const action = fc.tuple(
    fc.constantFrom("type", "start", "copy", "remove", "open", "reload", "backup"),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 25, size: "max" }), (actions) => {
      replaceAll({});
      let list = afterReload();
      const typed = [];
      for (const [step, [name, pick]] of actions.entries()) {
        if (name === "type") {
          typed.push(`<${step}>`);
          list.set({ ...list.get(), instructions: list.get().instructions + typed.at(-1) });
        }
        if (name === "start") list.add({ form: formCalled("Ready-made"), isUntouched: true });
        if (name === "copy") addCopy(list);
        if (name === "remove") list.remove();
        if (name === "open") list.open(list.all()[pick % list.all().length]?.key ?? "");
        const shown = list.get();
        if (name === "backup") replaceAll(JSON.parse(JSON.stringify(readAll())));
        if (name === "reload" || name === "backup") list = afterReload();
        expect(list.get()).toEqual(shown);
        const kept = list
          .all()
          .map(({ form }) => form.instructions)
          .join();
        expect(typed.filter((text) => !kept.includes(text))).toEqual([]);
      }
    }),
    { seed: 13, numRuns: 60 },
  );
});

describe("a lab that was given out", () => {
  const given = formCalled("Lab 6", "lab-6");
  function changed(changes) {
    replaceAll({ "teach:lab": given });
    const list = afterReload();
    list.set({ ...given, ...changes });
    return afterReload();
  }

  test.each([{ title: "Lab 7" }, { id: "lab-7" }])(
    "is not ready after %j until the teacher answers",
    (changes) => {
      expect(checkListed(changed(changes).opened()).problems).toEqual([
        "Title: Say whether this is a new lab.",
      ]);
    },
  );

  test.each([{ title: " Lab  6 " }, { id: "" }, { style: "10" }])("needs no answer after %j", (changes) => {
    expect(checkListed(changed(changes).opened()).lab.id).toBe("lab-6");
  });

  test.each([
    [{}, "lab-7"],
    [{ id: "week-7" }, "week-7"],
  ])("stays as it was beside a new lab that is made from it with %j", (changes, id) => {
    const list = changed({ title: "Lab 7", style: "10", ...changes });
    makeNewLab(list, beforeRenaming(list.opened()));
    expect(checkListed(list.opened()).lab).toMatchObject({ id, style: 10 });
    expect(list.all()[0].form).toEqual(given);
    expect(namesakeIn(list)).toBeUndefined();
  });

  test("keeps its short name when its title is only mended", () => {
    const list = changed({ title: "Lab 6: loops" });
    keepSameLab(list, beforeRenaming(list.opened()));
    expect(checkListed(afterReload().opened()).lab).toMatchObject({ id: "lab-6", title: "Lab 6: loops" });
    expect(list.all()).toHaveLength(1);
  });

  test("does not pass its short name to a copy, and is named if the copy takes it", () => {
    const list = changed({});
    addCopy(list);
    expect(checkListed(list.opened()).lab.id).toBe("lab-6-copy");
    list.set({ ...list.get(), title: "Lab 6!" });
    expect(namesakeIn(list)).toEqual(given);
  });
});

test("a classroom's drafts are apart from other lists, outlast a new start, and all go at sign-out", () => {
  replaceAll({ "teach:classroom:a": formCalled("Stored"), "teach:lab": formCalled("Mine") });
  const drafts = labDraftsOf("a", formCalled("Assigned"));
  drafts.add({ form: formCalled("Second") });
  expect([titles(drafts), titles(labDraftsOf("ab", blankForm()))]).toEqual([["Stored", "Second"], []]);
  drafts.erase(drafts.openKey());
  expect([drafts.get().title, hasDrafts()]).toEqual(["Assigned", true]);
  drafts.erase("");
  expect(hasDrafts()).toBe(false);
  drafts.set(formCalled("Third"));
  drafts.remove();
  dropDrafts();
  expect([titles(drafts), titles(afterReload())]).toEqual([[], ["Mine"]]);
});
