import type { JSX } from "preact";
import { FORM_WORDS } from "../../core/exercises/answer.ts";
import type { ListedExercise } from "../../core/protocol/addedContent.ts";
import { useAddedContent } from "../engine/addedContent.ts";
import { type ProgressItem, ProgressList } from "./progress/ProgressList.tsx";
import "../ui/lists.css";

interface Group {
  title: string;
  exercises: ListedExercise[];
}

function itemOf({ id, title, functionName, isClass, form }: ListedExercise): ProgressItem {
  const code = functionName ? `The ${isClass ? "class" : "function"} ${functionName}` : "A whole program";
  const detail = `${form ? FORM_WORDS[form.kind] : code} · ${id}`;
  return { path: `/exercises/${id}/`, title, detail, exercises: [id] };
}

/** Every exercise on the site, with added content first. */
export function ExerciseList({ shipped }: { shipped: Group[] }): JSX.Element {
  const groups = [{ title: "From your teacher", exercises: useAddedContent().exercises }, ...shipped];
  return (
    <div class="exercise-list">
      {groups
        .filter(({ exercises }) => exercises.length > 0)
        .map(({ title, exercises }) => (
          <section key={title}>
            <h2>{title}</h2>
            <ProgressList items={exercises.map(itemOf)} doneLabel="Passed" />
          </section>
        ))}
    </div>
  );
}
