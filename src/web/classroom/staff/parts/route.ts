import { signal } from "@preact/signals";

/** Which view is shown. All of it is in the address, so Back and reload work. */
export interface StaffRoute {
  class?: string;
  lab?: string;
  view?: string;
  /** Whose work is open over the view, and at which exercise. Without one, their hand-ins show. */
  student?: string;
  exercise?: string;
}

const inAddress = (): StaffRoute => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const route = signal<StaffRoute>({});

export function linkTo(to: StaffRoute): string {
  return `#${new URLSearchParams(Object.entries(to).filter(([, value]) => value))}`;
}

export function go(to: StaffRoute, how: "pushState" | "replaceState" = "pushState"): void {
  history[how]({ isOurs: how === "pushState" || history.state?.isOurs }, "", linkTo(to));
  route.value = to;
}

export function openStudent(student: string, exercise?: string): void {
  go({ ...route.peek(), student, exercise });
}

/** Closes a student's dialog, leaving no history entry that would reopen it on Back. */
export function closeStudent(): void {
  if (history.state?.isOurs) history.back();
  else go({ ...route.peek(), student: undefined, exercise: undefined }, "replaceState");
}

export function followAddress(): void {
  route.value = inAddress();
  addEventListener("hashchange", () => {
    // The skip link's `#main` names an element, not a view.
    if (location.hash.includes("=") || location.hash === "") route.value = inAddress();
    else history.replaceState(null, "", linkTo(route.peek()));
  });
}
