import type { JSX } from "preact";

export function Search({ query, onQuery }: { query: string; onQuery(query: string): void }): JSX.Element {
  return (
    <label class="lab-field room-search">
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
