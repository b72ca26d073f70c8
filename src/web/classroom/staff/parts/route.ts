import { signal } from "@preact/signals";

/** Which view is shown. All of it is in the address, so Back and reload work. */
export interface Place {
  class?: string;
  lab?: string;
  view?: string;
  /** Whose work is open over the view, and at which exercise. Without one, their hand-ins show. */
  student?: string;
  exercise?: string;
}

const inAddress = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const place = signal<Place>({});

export function linkTo(to: Place): string {
  return `#${new URLSearchParams(Object.entries(to).filter(([, value]) => value))}`;
}

export function go(to: Place, how: "pushState" | "replaceState" = "pushState"): void {
  history[how]({ isOurs: how === "pushState" || history.state?.isOurs }, "", linkTo(to));
  place.value = to;
}

export function openStudent(student: string, exercise?: string): void {
  go({ ...place.peek(), student, exercise });
}

/** Leaves no step behind that Back would reopen. */
export function closeStudent(): void {
  if (history.state?.isOurs) history.back();
  else go({ ...place.peek(), student: undefined, exercise: undefined }, "replaceState");
}

export function followAddress(): void {
  place.value = inAddress();
  addEventListener("hashchange", () => {
    // The skip link's `#main` is a place on the page, and no view.
    if (location.hash.includes("=") || location.hash === "") place.value = inAddress();
    else history.replaceState(null, "", linkTo(place.peek()));
  });
}
