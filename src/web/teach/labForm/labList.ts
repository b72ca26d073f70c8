/** The labs that a builder keeps. Each is a record of its own, so two tabs or two files can hold different ones. */
import { computed, signal } from "@preact/signals";
import { memoize } from "../../../core/base/memoize.ts";
import { LAB_FORM_ROW, type LabForm, type ListedLab, listedLabOf } from "../../../core/work/labFormRow.ts";
import { keyOf } from "../../../core/work/table.ts";
import { keysUnder } from "../../storage/keysUnder.ts";
import { type Slot, slot, write } from "../../storage/store.ts";
import { blankForm } from "./form.ts";

export interface LabEntry extends ListedLab {
  key: string;
}

/** As a slot, it is the open lab's form. A component that reads it is drawn again when it changes. */
export interface LabList extends Slot<LabForm> {
  get(): LabForm;
  /** Oldest first, with those that were removed. */
  all(): LabEntry[];
  /** Those that are neither open nor removed. */
  others(): LabEntry[];
  /** Nothing is stored under it until the open lab is changed. */
  openKey(): string;
  /** Undefined while the open lab is not stored. */
  opened(): ListedLab | undefined;
  /** Changes the open lab. */
  update(changes: Partial<ListedLab>): void;
  /** Adds a lab and opens it. */
  add(lab: Omit<ListedLab, "version">): void;
  /** Brings it back too, if it was removed. */
  open(key: string): void;
  /** Moves the open lab to the removed ones, and opens the newest that is left. */
  remove(): void;
  /** Deletes a lab for good. */
  erase(key: string): void;
}

let lastKeyAt = 0;

/** Keys sort in the order in which they were made. */
function newKey(): string {
  lastKeyAt = Math.max(lastKeyAt + 1, Date.now());
  return `${lastKeyAt.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** `ids` lead the keys of its records. `start` gives the form that shows while no stored lab is open. */
export function labList(ids: string[], start: () => LabForm = blankForm): LabList {
  // A version 1 form is stored under this very key.
  const root = keyOf(LAB_FORM_ROW, ...ids);
  const slotOf = (key: string): Slot<LabForm | ListedLab> =>
    slot(LAB_FORM_ROW, ...ids, ...(key ? [key] : []));
  /** Once this tab has chosen a lab, another tab's choice does not move it. */
  const chosen = signal<string | undefined>(undefined);
  const unstoredKey = signal(newKey());

  // Typing in one lab must not parse all the others again.
  const labAt = memoize((key: string) =>
    computed(() => {
      const stored = slotOf(key).get();
      return stored && listedLabOf(stored);
    }),
  );

  function all(): LabEntry[] {
    const keys = keysUnder(root).filter((key) => key === root || key.startsWith(`${root}:`));
    return keys.flatMap((full) => {
      const key = full.slice(root.length + 1);
      const lab = labAt(key).value;
      return lab ? { ...lab, key } : [];
    });
  }

  function openKey(): string {
    const key = chosen.value ?? all().findLast(({ isOpen }) => isOpen)?.key ?? unstoredKey.value;
    const lab = labAt(key).value;
    return lab && !lab.isRemoved ? key : unstoredKey.value;
  }

  function saveAndOpen(key: string, lab: ListedLab): void {
    slotOf(key).set({ ...lab, isOpen: true });
    chosen.value = key;
    if (key === unstoredKey.value) unstoredKey.value = newKey();
    for (const { key: otherKey, isOpen, ...other } of all())
      if (isOpen && otherKey !== key) slotOf(otherKey).set(other);
  }

  const opened = (): ListedLab | undefined => labAt(openKey()).value;
  const get = (): LabForm => opened()?.form ?? start();
  const erase = (key: string): void => write(key ? `${root}:${key}` : root, null);

  function update(changes: Partial<ListedLab>): void {
    saveAndOpen(openKey(), { version: 2, form: get(), ...opened(), isUntouched: undefined, ...changes });
  }

  function open(key: string): void {
    const lab = labAt(key).value;
    if (lab) saveAndOpen(key, { ...lab, isRemoved: undefined });
  }

  return {
    all,
    others: () => all().filter(({ key, isRemoved }) => !isRemoved && key !== openKey()),
    openKey,
    opened,
    get,
    update,
    open,
    erase,
    set: (form) => update({ form }),
    add(lab: Omit<ListedLab, "version">): void {
      // Looking through the ready-made labs must not fill the list with them.
      if (opened()?.isUntouched) erase(openKey());
      saveAndOpen(newKey(), { version: 2, ...lab });
    },
    remove(): void {
      const lab = opened();
      if (lab) slotOf(openKey()).set({ ...lab, isRemoved: true, isOpen: undefined });
      const newest = all().findLast(({ isRemoved }) => !isRemoved);
      if (newest) open(newest.key);
    },
  };
}
