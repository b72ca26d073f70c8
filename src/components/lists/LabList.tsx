import type { JSX } from "preact";
import type { Lab } from "../../labs/lab.ts";
import { useOwnList } from "../../workbench/own/ownList.ts";
import { count } from "../lib/count.ts";
import { href } from "../lib/href.ts";
import "./lists.css";
import { outOf } from "../../labs/marks.ts";

interface Props {
  shipped: Pick<Lab, "id" | "title" | "exercises">[];
  /** Of the exercises that ship, by id. */
  titles: Record<string, string>;
}

/** Every lab on the site, the instructor's own first. */
export function LabList({ shipped, titles }: Props): JSX.Element {
  const own = useOwnList();
  const titleOf = (id: string): string =>
    own.exercises.find((each) => each.id === id)?.title ?? titles[id] ?? id;
  return (
    <ul class="lab-list">
      {[...own.labs, ...shipped].map(({ id, title, exercises }, index) => (
        <li key={id} class="lab-card">
          {index < own.labs.length && <p class="eyebrow">From your teacher</p>}
          <h2>
            <a href={href(`/labs/${id}/`)}>{title}</a>
          </h2>
          <p class="lab-small">
            {count(exercises.length, "task")} · {count(outOf({ exercises }), "point")}
          </p>
          <p>{exercises.map((exercise) => titleOf(exercise.id)).join(" · ")}</p>
        </li>
      ))}
    </ul>
  );
}
