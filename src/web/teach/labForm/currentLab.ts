import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { memoize } from "../../../core/base/memoize.ts";
import type { Lab } from "../../../core/labs/lab.ts";
import type { LabForm, ListedLab } from "../../../core/work/labFormRow.ts";
import type { Slot } from "../../storage/store.ts";
import { checkListed } from "./identity.ts";
import { type LabList, labList } from "./labList.ts";

export const teachPageLabs: LabList = labList(["lab"]);
const inUse = signal(teachPageLabs);

export const savedForm: Slot<LabForm> = {
  get: () => inUse.value.get(),
  set: (form) => inUse.peek().set(form),
};

/** Makes the builder save its forms in another list, so that the labs on `/teach/` are left alone. */
export function buildIn(list: LabList): void {
  inUse.value = list;
}

const checked = memoize(checkListed, { keyOf: ({ form }) => form, most: 200 });
const readyLab = (listed: ListedLab | undefined): Lab | undefined => listed && checked(listed).lab;

/** The lab in the builder. Undefined until it is complete and valid. */
export const currentLab: ReadonlySignal<Lab | undefined> = computed(() => readyLab(inUse.value.opened()));

/** The complete labs in the builder's list, apart from the open one. */
export const otherLabs: ReadonlySignal<Lab[]> = computed(() =>
  inUse.value.others().flatMap((listed) => readyLab(listed) ?? []),
);
