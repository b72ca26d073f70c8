import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Lab } from "../../../core/labs/lab.ts";
import type { LabForm } from "../../../core/work/labFormRow.ts";
import { LAB_FORM_ROW } from "../../../core/work/labFormRow.ts";
import { type Slot, slot } from "../../storage/store.ts";
import { checkForm } from "./form.ts";

export const teachPageForm = slot(LAB_FORM_ROW, "lab");
const inUse = signal(teachPageForm);

export const savedForm: Slot<LabForm> = {
  get: () => inUse.value.get(),
  set: (form) => inUse.peek().set(form),
};

/** Has the builder keep its boxes somewhere else, which leaves the lab of `/teach/` as it is. */
export function buildIn(place: Slot<LabForm>): void {
  inUse.value = place;
}

/** The lab in the builder. Undefined until it is complete and valid. */
export const currentLab: ReadonlySignal<Lab | undefined> = computed(() => {
  const form = savedForm.get();
  return form && checkForm(form).lab;
});
