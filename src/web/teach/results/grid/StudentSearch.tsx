import type { JSX } from "preact";

export function StudentSearch({
  query,
  onQuery,
}: {
  query: string;
  onQuery(query: string): void;
}): JSX.Element {
  return (
    <label class="lab-field student-search">
      <span class="visually-hidden">Find a student</span>
      <input
        type="search"
        placeholder="Find a student"
        value={query}
        onInput={(event) => onQuery(event.currentTarget.value)}
      />
    </label>
  );
}
