import type { JSX } from "preact";
import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import { href } from "../../ui/href.ts";
import { useProgress } from "./useProgress.ts";
import "./progress.css";

export interface ProgressItem extends LessonLink {
  detail: string;
}

interface Props {
  items: ProgressItem[];
  /** The first item's number. */
  start?: number;
  doneLabel: string;
}

/** Lessons or exercises as numbered stops along a line, each ticked when it is done. */
export function ProgressList({ items, start = 1, doneLabel }: Props): JSX.Element {
  const { isDone } = useProgress();
  return (
    <ol class="step-list bare-list" start={start}>
      {items.map((item, index) => (
        <li key={item.path} data-done={isDone(item)}>
          <a href={href(item.path)}>
            <span class="step-list-number" aria-hidden="true">
              {isDone(item) ? "✓" : item.quiz ? "?" : start + index}
            </span>
            <strong>{item.title}</strong> <span class="step-list-state">{isDone(item) && doneLabel}</span>{" "}
            <span class="step-list-detail">{item.detail}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}
