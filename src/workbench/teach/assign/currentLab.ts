import { computed, type ReadonlySignal } from "@preact/signals";
import type { Lab } from "../../../labs/lab.ts";
import { slot } from "../../storage/store.ts";
import { checkForm, isLabForm } from "./form.ts";

export const savedForm = slot("teach:lab", isLabForm);

/** The lab in the builder. Undefined until it is complete and valid. */
export const currentLab: ReadonlySignal<Lab | undefined> = computed(() => {
  const form = savedForm.get();
  return form && checkForm(form).lab;
});
