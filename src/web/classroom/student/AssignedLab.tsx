import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Lab } from "../../../core/labs/lab.ts";
import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import type { StudentAssignment } from "../../../core/protocol/shapes.ts";
import { fetchLabPacks } from "../../lab/fetchLabPacks.ts";
import { LabPage } from "../../lab/LabPage.tsx";
import type { LabView } from "../../lab/labView.ts";
import { UnopenedLab } from "../../lab/UnopenedLab.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";
import { syncState } from "../sync/exchange.ts";
import { sendCheck, sendWaitingChecks } from "./checks.ts";
import { HandInPanel } from "./HandInPanel.tsx";

interface Props {
  assignment: StudentAssignment;
  name: string;
  lessons: LessonLink[];
  /** The editors wait for this, so that nobody starts on a starter while their code is on its way. */
  firstSync: Promise<unknown>;
}

async function load(lab: Lab, lessons: LessonLink[], firstSync: Promise<unknown>): Promise<LabView> {
  const [{ labViewOf }, packs] = await Promise.all([
    import("../../lab/labView.ts"),
    fetchLabPacks(lab),
    firstSync,
  ]);
  return labViewOf(lab, packs, lessons);
}

export function AssignedLab({ assignment, name, lessons, firstSync }: Props): JSX.Element {
  const { id, lab, dueAt, extendedTo } = assignment;
  const { value: view, ...loading } = useLoaded(() => load(lab, lessons, firstSync), JSON.stringify(lab));
  useEffect(() => syncState.subscribe((state) => state === "saved" && sendWaitingChecks(id)), [id]);

  if (!view) return <UnopenedLab {...loading} />;
  const notes = [
    extendedTo && "This deadline includes your extension.",
    "Your instructor can see your work and your Checks in this lab as you work.",
  ];
  return (
    <LabPage
      view={{ ...view, dueAt: dueAt === undefined ? undefined : Date.parse(dueAt) }}
      assigned={{
        note: notes.filter(Boolean).join(" "),
        handIn: <HandInPanel view={view} assignment={assignment} name={name} />,
        onCheck: (task, source) => sendCheck(id, task.id, source),
      }}
    />
  );
}
