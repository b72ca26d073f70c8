/** Two students, two browsers and their files, with a model of who has typed what. */
import { expect } from "vitest";
import { addSession } from "../../src/server/accounts/sessions.ts";
import type { Classroom } from "./classroomPeople.ts";
import { type SimulatedBrowser, simulatedBrowser, type Tab } from "./simulatedBrowser.ts";

export const EDITORS = [
  ["lesson", "guess/hint"],
  ["lab-one", "guess/hint"],
] as const;
const STARTER = "// Start here\n";

type Person = { id: string; name: string };
interface Computer {
  browser: SimulatedBrowser;
  /** Who is at the keyboard. */
  person: Person;
  /** The lines that were typed or opened here with nobody signed in, and not claimed since. */
  unclaimed: Set<string>;
}

/** Each typed line is unique, and names its author. */
export const linesIn = (value: unknown): string[] => [
  ...new Set(JSON.stringify(value ?? "").match(/\d+ by \w+ \.+ \d+;/g)),
];
const authorOf = (line: string) => line.split(" ")[2];
export const ownerOf = ({ code }: Tab) => code.readState("owner");
export const editorsOf = ({ code }: Tab) => EDITORS.map(([place, id]) => code.openDraft(place, id, STARTER));
/** What the editors and their History buttons show. */
export const shownIn = (tab: Tab) =>
  editorsOf(tab).map((draft) => [draft.source(), ...draft.versions().map(({ source }) => source)]);

export async function studentWorld(classroom: Classroom, people: Person[]) {
  const computers: Computer[] = [0, 1].map(() => ({
    browser: simulatedBrowser(classroom.url),
    person: people[0],
    unclaimed: new Set(),
  }));
  for (const { browser } of computers) await browser.open();
  const typed: string[] = [];
  /** A file `isOnlyCopy` if the site made it in order to clear a browser. Other files do not excuse a loss. */
  const files: { text: string; author?: string; isOnlyCopy: boolean }[] = [];
  /** An editor stays open for as long as its page. */
  const editors = new WeakMap<Tab, ReturnType<typeof editorsOf>>();

  async function collectFiles({ browser }: Computer, isOnlyCopy = true) {
    for (const file of browser.downloads.splice(0)) {
      const text = await file.text();
      const authors = [...new Set(linesIn(text).map(authorOf))];
      expect(authors.length, "the people in one file").toBeLessThan(2);
      files.push({ text, author: authors[0], isOnlyCopy });
    }
  }

  const isOthers = ({ person }: Computer, tab: Tab) =>
    linesIn(tab.code.readAll()).some((line) => authorOf(line) !== person.name);

  /** The steps of a person who reads the page and answers truly. */
  const actions = {
    /** Nobody works under another's name, or in another's code. Gives false if they cannot start. */
    async makeRoom(computer: Computer, index: number) {
      const { browser, person } = computer;
      const { visitor } = browser.tabs[index];
      const named = ownerOf(browser.tabs[index]) ?? (visitor.is === "unsettled" && visitor.account);
      if (named && named.id !== person.id) await actions.signOut(computer, index);
      if (!ownerOf(browser.tabs[index]) && isOthers(computer, browser.tabs[index]))
        actions.saveAndClear(computer, index);
    },
    async type(computer: Computer, index: number, editor: number, how: "add" | "replace" | "reset") {
      await actions.makeRoom(computer, index);
      const tab = computer.browser.tabs[index];
      if (!editors.has(tab)) editors.set(tab, editorsOf(tab));
      const draft = editors.get(tab)[editor];
      if (how === "reset") return draft.replace(STARTER, "reset");
      const line = `${typed.length} by ${computer.person.name} ${".".repeat(20)} ${typed.length};`;
      typed.push(line);
      if (!ownerOf(tab)) computer.unclaimed.add(line);
      draft.edit(how === "add" ? `${draft.source()}${line}\n` : line);
    },
    async save(computer: Computer, index: number) {
      computer.browser.tabs[index].code.saveWorkToFile();
      await collectFiles(computer, false);
    },
    saveAndClear({ browser }: Computer, index: number) {
      const tab = browser.tabs[index];
      if (ownerOf(tab)) return;
      tab.code.saveWorkToFile();
      tab.code.clearWork();
    },
    /** One's own file is merged, unless the work here is another's. Another's file stays out of an account. */
    async openFile(computer: Computer, index: number, file: (typeof files)[number] | undefined) {
      if (!file?.author) return;
      const tab = computer.browser.tabs[index];
      const { records } = await tab.code.readBackup(new File([file.text], "work.json"));
      const owner = ownerOf(tab);
      if (owner && owner.name !== file.author) return;
      if (!owner) for (const line of linesIn(records)) computer.unclaimed.add(line);
      const isOnePerson = linesIn(tab.code.readAll()).every((line) => authorOf(line) === file.author);
      if (isOnePerson) tab.code.mergeFile("work.json", records);
      else tab.code.swapWork(records);
    },
    /** With nobody signed in, any file can be merged by mistake and taken out again with no trace. */
    async openAndUndo(computer: Computer, index: number, file: (typeof files)[number] | undefined) {
      const tab = computer.browser.tabs[index];
      if (!file || ownerOf(tab)) return;
      const before = tab.code.readAll();
      const { records } = await tab.code.readBackup(new File([file.text], "work.json"));
      if (tab.code.mergeFile("work.json", records)) tab.code.undoOpening();
      expect(tab.code.readAll()).toEqual(before);
    },
    /** The session goes straight into the database, since hashing a password is slow. */
    async signIn(computer: Computer, index: number) {
      const { browser, person } = computer;
      if (browser.network !== "up") return;
      browser.cookies.set("stepwise-session", await addSession(classroom.db, person.id));
      const { code } = browser.tabs[index];
      code.enter((await code.call("GET me", {})).account);
      await browser.settle();
      await actions.answer(computer, index);
    },
    /** "Is this your work?" */
    async answer(computer: Computer, index: number) {
      const tab = computer.browser.tabs[index];
      if (tab.visitor.is !== "unsettled" || tab.visitor.account.id !== computer.person.id) return;
      const isTheirs = !isOthers(computer, tab);
      if (isTheirs) computer.unclaimed.clear();
      // It is a double click.
      for (const _ of [1, 2]) tab.code.setOwner(tab.visitor.account, isTheirs ? "theirs" : "someone else's");
      await computer.browser.open(index);
    },
    async carryOnOffline(computer: Computer, index: number) {
      const { visitor, code } = computer.browser.tabs[index];
      if (visitor.is !== "ended" || !visitor.reason || visitor.account.id !== computer.person.id) return;
      if (code.everyoneAway()[0]?.account !== "unknown") return;
      code.noteSession(visitor.account);
      await computer.browser.open(index);
      await actions.answer(computer, index);
    },
    async signOut({ browser }: Computer, index: number) {
      const { code } = browser.tabs[index];
      if (!(await code.sendBeforeSignOut())) code.saveWorkToFile();
      await code.signOut(code.personalWork());
      await browser.open(index, "/classroom/");
    },
    async sync({ browser }: Computer, index: number) {
      const { visitor, code } = browser.tabs[index];
      if (visitor.is === "student") await code.syncNow(visitor.account.id);
    },
    async endSessions({ person }: Computer) {
      await classroom.db.deleteFrom("sessions").where("account_id", "=", person.id).execute();
    },
    async closeBrowser({ browser }: Computer) {
      browser.close();
      await browser.open();
      if (ownerOf(browser.tabs[0])) throw new Error("The work has an owner after the browser was closed.");
    },
  };

  const onServer = async ({ id }: Person) =>
    linesIn(await classroom.db.selectFrom("records").select("value").where("account_id", "=", id).execute());

  /** What must hold after every step. */
  async function check() {
    for (const computer of computers) {
      await computer.browser.settle();
      await collectFiles(computer);
      expect(computer.browser.faults).toEqual([]);
    }
    const kept = new Set(linesIn(files.filter(({ isOnlyCopy }) => isOnlyCopy)));
    for (const person of people) {
      const lines = await onServer(person);
      const others = lines.filter((line) => authorOf(line) !== person.name);
      expect(others, `others' lines in the account of ${person.name}`).toEqual([]);
      for (const line of lines) kept.add(line);
    }
    for (const { browser, unclaimed } of computers) {
      for (const tab of browser.tabs) {
        const [owner, shown] = [ownerOf(tab), linesIn(shownIn(tab))];
        const wrong = shown.filter((line) => (owner ? authorOf(line) !== owner.name : !unclaimed.has(line)));
        expect(wrong, `lines on show to ${owner?.name ?? "anyone"}`).toEqual([]);
        const aside = ["guest", ...people.map(({ id }) => id)].map(tab.code.workAside);
        for (const line of [...shown, ...linesIn(aside)]) kept.add(line);
      }
    }
    expect(
      typed.filter((line) => !kept.has(line)),
      "lost lines",
    ).toEqual([]);
  }

  /** Each student fetches all their work by the site's own means. Both browsers must then show it all, alike. */
  async function checkAtEnd() {
    for (const { browser } of computers) browser.network = "up";
    for (const computer of computers) {
      await actions.signOut(computer, 0);
      actions.saveAndClear(computer, 0);
    }
    await check();
    for (const person of people) {
      for (const computer of computers) {
        computer.person = person;
        await actions.signIn(computer, 0);
      }
      for (const file of files) if (file.isOnlyCopy) await actions.openFile(computers[0], 0, file);
      for (const computer of [...computers, ...computers]) await actions.sync(computer, 0);
      await check();
      const [one, other] = computers.map(({ browser }) => browser.tabs[0]);
      expect(shownIn(one)).toEqual(shownIn(other));
      expect(one.code.personalWork()).toEqual(other.code.personalWork());
      expect(linesIn(shownIn(one)).sort()).toEqual(
        typed.filter((line) => authorOf(line) === person.name).sort(),
      );
    }
  }

  return { computers, files, actions, onServer, check, checkAtEnd };
}
