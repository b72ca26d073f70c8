import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../../core/base/messageOf.ts";
import type { Reading } from "../../../../core/grading/roster/readings.ts";
import { LongField } from "../../../ui/Field.tsx";
import { LiveNotice } from "../../../ui/LiveNotice.tsx";
import { PickFiles } from "../../../ui/PickFiles.tsx";
import { fileBytes } from "../../../ui/readFile.ts";
import type { ClassProps } from "../parts/classProps.ts";
import { Card } from "../parts/Heading.tsx";
import { RosterPreview } from "./RosterPreview.tsx";
import "./roster.css";

const SAMPLE_NAMES = 3;

interface SpellingProps {
  readings: Reading[];
  chosen?: Reading;
  onChoose(reading: Reading): void;
}

/** Each choice shows names that the others spell in another way. */
function Spellings({ readings, chosen, onChoose }: SpellingProps): JSX.Element {
  const names = readings.map(({ students }) => new Set(students.map(({ name }) => name)));
  const sharing = (name: string): number => names.filter((some) => some.has(name)).length;
  const sampleOf = ({ students }: Reading): string[] =>
    students
      .map(({ name }) => ({ name, shared: sharing(name) }))
      .filter(({ shared }) => shared < readings.length)
      .sort((a, b) => a.shared - b.shared)
      .slice(0, SAMPLE_NAMES)
      .map(({ name }) => name);
  return (
    <Card title="Which spelling is right?">
      <p>
        This file is not saved as UTF-8, so its letters can be read in several ways. If none is right, save it
        again as “CSV UTF-8”, or paste the names.
      </p>
      <fieldset class="staff-spellings" aria-label="Spellings">
        {readings.map((reading) => (
          <label key={reading.codePage} class="tick">
            <input
              type="radio"
              name="spelling"
              checked={reading === chosen}
              onChange={() => onChoose(reading)}
            />
            <span>
              <bdi>{sampleOf(reading).join("; ")}</bdi> <span class="lab-small">{reading.codePage}</span>
            </span>
          </label>
        ))}
      </fieldset>
    </Card>
  );
}

export function Roster(props: ClassProps): JSX.Element {
  const [{ readings = [], chosen, problem }, setRead] = useState<{
    readings?: Reading[];
    chosen?: Reading;
    problem?: string;
  }>({});

  async function read(file: File): Promise<void> {
    try {
      const { readRoster } = await import("../../../../core/grading/roster/readings.ts");
      const readings = readRoster(await fileBytes(file), file.name);
      setRead({ readings, chosen: readings.length === 1 ? readings[0] : undefined });
    } catch (error) {
      setRead({ problem: messageOf(error) });
    }
  }

  return (
    <div class="staff-pair">
      <Card title="Import a roster">
        <p>
          Choose a gradebook export from Canvas, Moodle, Blackboard or Brightspace, or any CSV file with a
          Name column. You will see the names before anyone is added.
        </p>
        <div class="lab-row">
          <PickFiles label="Choose a file…" onFiles={([file]) => file && read(file)} />
        </div>
        <LongField
          label="Or paste names, one on each line"
          rows={6}
          dir="auto"
          onInput={({ currentTarget: { value } }) =>
            value.trim() ? read(new File([value], "The list")) : setRead({})
          }
        />
        <LiveNotice>{problem}</LiveNotice>
      </Card>
      <div class="staff-import stack">
        {readings.length > 1 && (
          <Spellings
            readings={readings}
            chosen={chosen}
            onChoose={(chosen) => setRead({ readings, chosen })}
          />
        )}
        {chosen && <RosterPreview {...props} list={chosen} />}
      </div>
    </div>
  );
}
