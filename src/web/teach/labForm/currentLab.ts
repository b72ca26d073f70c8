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

/** Makes the builder save its form in another slot, so that the lab on `/teach/` is left alone. */
export function buildIn(place: Slot<LabForm>): void {
  inUse.value = place;
}

/** The lab in the builder. Undefined until it is complete and valid. */
export const currentLab: ReadonlySignal<Lab | undefined> = computed(() => {
  const form = savedForm.get();
  return form && checkForm(form).lab;
});
