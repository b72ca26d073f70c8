import type { JSX } from "preact";
import { counted } from "../../core/base/words.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { useAddedContent } from "../engine/addedContent.ts";
import { href } from "../ui/href.ts";
import "../ui/lists.css";
import { outOf } from "../../core/labs/points.ts";

interface Props {
  shipped: Pick<Lab, "id" | "title" | "exercises" | "own">[];
  /** The titles of the exercises that ship, by id. */
  titles: Record<string, string>;
}

/** Every lab on the site, with the added ones first. */
export function LabList({ shipped, titles }: Props): JSX.Element {
  const added = useAddedContent();
  const others = [...added.exercises, ...Object.entries(titles).map(([id, title]) => ({ id, title }))];
  const titleOf = (id: string, inline: Lab["own"] = []): string =>
    [...inline, ...others].find((each) => each.id === id)?.title ?? id;
  return (
    <ul class="lab-list bare-list">
      {[...added.labs, ...shipped].map(({ id, title, exercises, own: inline }, index) => (
        <li key={id} class="lab-card">
          {index < added.labs.length && <p class="eyebrow">From your teacher</p>}
          <h2>
            <a href={href(`/labs/${id}/`)}>{title}</a>
          </h2>
          <p class="lab-small">
            {counted(exercises.length, "task")} · {counted(outOf({ exercises }), "point")}
          </p>
          <p>{exercises.map((exercise) => titleOf(exercise.id, inline)).join(" · ")}</p>
        </li>
      ))}
    </ul>
  );
}
