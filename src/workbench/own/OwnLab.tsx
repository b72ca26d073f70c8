import type { JSX } from "preact";
import type { LessonLink } from "../../components/progress/lessonLink.ts";
import { Retry } from "../engine/Waiting.tsx";
import { fetchLabPacks } from "../labs/fetchLabPacks.ts";
import { LabPage } from "../labs/LabPage.tsx";
import { type LabView, labViewOf } from "../labs/labView.ts";
import { useLoaded } from "../useLoaded.ts";
import { fetchOwnList } from "./ownList.ts";

interface Props {
  id: string;
  lessons: LessonLink[];
}

async function load({ id, lessons }: Props): Promise<LabView> {
  const lab = (await fetchOwnList()).labs.find((own) => own.id === id);
  if (!lab) throw new Error(`This site no longer has the lab ${id}.`);
  return labViewOf(lab, await fetchLabPacks(lab), lessons);
}

/** An instructor's own lab, which the page was built without. */
export function OwnLab(props: Props): JSX.Element {
  const { value, failure, retry } = useLoaded(() => load(props));
  if (value) return <LabPage view={value} />;
  if (!failure) return <p class="lab-unopened lead">Opening the lab…</p>;
  return (
    <div class="lab-unopened">
      <Retry message={`The lab could not be opened. Your work is still saved. ${failure}`} onRetry={retry} />
    </div>
  );
}
