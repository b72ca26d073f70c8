import type { ComponentChildren, JSX } from "preact";
import { ROWS } from "../../../core/work/table.ts";
import { ActivityFrame } from "../../workbench/activity/Frame.tsx";
import { useSaved } from "../../workbench/activity/saved.ts";

export interface PictureProps {
  saveAs: string;
}

/** A picture saves only that it was played. Each visit starts a new game. */
export function usePlayed(saveAs: string): [isPlayed: boolean, markPlayed: () => void] {
  const [{ done }, save] = useSaved(ROWS.picture, saveAs, { done: false });
  return [done, () => save({ done: true })];
}

interface Props {
  title: string;
  task: string;
  isPlayed: boolean;
  children: ComponentChildren;
}

export function Picture({ title, task, isPlayed, children }: Props): JSX.Element {
  return (
    <ActivityFrame kind={title} task={task} isDone={isPlayed}>
      <div class="activity-part">
        <div class="pic stack">{children}</div>
      </div>
    </ActivityFrame>
  );
}
