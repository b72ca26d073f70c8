import type { JSX } from "preact";
import { useHydrated } from "../../ui/useHydrated.ts";
import type { FormProps } from "./choices.ts";
import { LabField } from "./LabField.tsx";

export function DeadlineFields(props: FormProps): JSX.Element {
  const late = { ...props, kind: "number", disabled: props.form.dueAt === "" } as const;
  const zones = useHydrated() ? Intl.supportedValuesOf("timeZone") : [];
  return (
    <>
      <div class="assign-fields">
        <LabField
          {...props}
          name="dueAt"
          kind="time"
          hint="Give both a date and a time, or there is no deadline."
        />
        <LabField
          {...props}
          name="zone"
          list="assign-zones"
          hint="Students see the deadline on their own clock."
        />
        <datalist id="assign-zones">
          {zones.map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
      </div>
      <div class="assign-fields">
        <LabField {...late} name="percentPerDay" hint="Part of a day counts as a day." />
        <LabField {...late} name="mostDays" hint="Later work earns 0. Empty is no limit." />
        <LabField {...late} name="graceMinutes" hint="Work this little late is on time." />
      </div>
      <p class="lab-small">
        Extensions are never part of a lab, as students can read it. You add them when you grade.
      </p>
    </>
  );
}
