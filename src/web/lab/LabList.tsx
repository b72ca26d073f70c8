import type { JSX } from "preact";
import type { Lab } from "../../core/labs/lab.ts";
import { useAddedContent } from "../engine/addedContent.ts";
import { count } from "../ui/count.ts";
import { href } from "../ui/href.ts";
import "../ui/lists.css";
import { outOf } from "../../core/labs/points.ts";

interface Props {
  shipped: Pick<Lab, "id" | "title" | "exercises" | "own">[];
  /** Of the exercises that ship, by id. */
  titles: Record<string, string>;
}

/** Every lab on the site, the instructor's own first. */
export function LabList({ shipped, titles }: Props): JSX.Element {
  const own = useAddedContent();
  const others = [...own.exercises, ...Object.entries(titles).map(([id, title]) => ({ id, title }))];
  const titleOf = (id: string, carried: Lab["own"] = []): string =>
    [...carried, ...others].find((each) => each.id === id)?.title ?? id;
  return (
    <ul class="lab-list">
      {[...own.labs, ...shipped].map(({ id, title, exercises, own: carried }, index) => (
        <li key={id} class="lab-card">
          {index < own.labs.length && <p class="eyebrow">From your teacher</p>}
          <h2>
            <a href={href(`/labs/${id}/`)}>{title}</a>
          </h2>
          <p class="lab-small">
            {count(exercises.length, "task")} · {count(outOf({ exercises }), "point")}
          </p>
          <p>{exercises.map((exercise) => titleOf(exercise.id, carried)).join(" · ")}</p>
        </li>
      ))}
    </ul>
  );
}
