import type { JSX } from "preact";
import type { LessonLink } from "../../core/lessons/lessonLink.ts";
import { fetchAddedContent } from "../engine/addedContent.ts";
import { Retry } from "../engine/Waiting.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { fetchLabPacks } from "./fetchLabPacks.ts";
import { LabPage } from "./LabPage.tsx";
import { type LabView, labViewOf } from "./labView.ts";

interface Props {
  id: string;
  lessons: LessonLink[];
}

async function load({ id, lessons }: Props): Promise<LabView> {
  const lab = (await fetchAddedContent()).labs.find((each) => each.id === id);
  if (!lab) throw new Error(`This site no longer has the lab ${id}.`);
  return labViewOf(lab, await fetchLabPacks(lab), lessons);
}

/** An instructor's own lab, which the page was built without. */
export function AddedLab(props: Props): JSX.Element {
  const { value, failure, retry } = useLoaded(() => load(props));
  if (value) return <LabPage view={value} />;
  if (!failure) return <p class="lab-unopened lead">Opening the lab…</p>;
  return (
    <div class="lab-unopened">
      <Retry message={`The lab could not be opened. Your work is still saved. ${failure}`} onRetry={retry} />
    </div>
  );
}
