import type { ComponentChildren, JSX } from "preact";
import { Frame } from "../../workbench/activity/Frame.tsx";
import { isBoolean, shaped, useSaved } from "../../workbench/activity/saved.ts";
import "./pictures.css";

export interface PictureProps {
  saveAs: string;
}

const isSaved = shaped<{ done: boolean }>({ done: isBoolean });

/** Only that it was played is saved. Each visit starts a new game. */
export function usePlayed(saveAs: string): [isPlayed: boolean, markPlayed: () => void] {
  const [{ done }, save] = useSaved(`picture:${saveAs}`, isSaved, { done: false });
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
    <Frame kind={title} task={task} isDone={isPlayed}>
      <div class="activity-part">
        <div class="pic">{children}</div>
      </div>
    </Frame>
  );
}
