import type { JSX } from "preact";
import type { LessonLink } from "../../core/lessons/lessonLink.ts";
import { fetchAddedContent } from "../engine/addedContent.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { fetchLabPacks } from "./fetchLabPacks.ts";
import { LabPage } from "./LabPage.tsx";
import { type LabView, labViewOf } from "./labView.ts";
import { UnopenedLab } from "./UnopenedLab.tsx";

interface Props {
  id: string;
  lessons: LessonLink[];
}

async function load({ id, lessons }: Props): Promise<LabView> {
  const lab = (await fetchAddedContent()).labs.find((each) => each.id === id);
  if (!lab) throw new Error(`This site no longer has the lab ${id}.`);
  return labViewOf(lab, await fetchLabPacks(lab), lessons);
}

/** A lab from the added content. It is fetched, since the page was built without it. */
export function AddedLab(props: Props): JSX.Element {
  const loaded = useLoaded(() => load(props));
  return loaded.value ? <LabPage view={loaded.value} /> : <UnopenedLab {...loaded} />;
}
