import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { defined } from "../../../../core/base/defined.ts";
import { type Live, STUCK_AFTER } from "../../../../core/protocol/shapes.ts";
import { nameFilter } from "../../../teach/results/grid/columns.ts";
import { StudentSearch } from "../../../teach/results/grid/StudentSearch.tsx";
import { Button } from "../../../ui/Button.tsx";
import { call } from "../../api/call.ts";
import { NextSteps } from "../classes/Labs.tsx";
import { inNameOrder, type LabProps } from "../parts/classProps.ts";
import { Loading, StaleNotice } from "../parts/Loading.tsx";
import { route } from "../parts/route.ts";
import { useFetched } from "../parts/useFetched.ts";
import { WorkDialog } from "../student/WorkDialog.tsx";
import { EVERYONE, FILTERS, steadyOrder } from "./filters.ts";
import { LiveTable } from "./LiveTable.tsx";
import { Mistakes } from "./Mistakes.tsx";
import "../../../teach/results/grid/grid.css";
import "./live.css";

const EVERY_MS = 3000;

function Watch({ live, ...props }: LabProps & { live: Live }): JSX.Element {
  const [view, setView] = useState({ filter: EVERYONE, query: "" });
  const everyone = useMemo(() => new Map(inNameOrder(live.students).map((one) => [one.id, one])), [live]);
  const hasName = nameFilter(view.query);
  const wanted = [...everyone.values()]
    .filter((one) => view.filter.fits(one) && hasName(one.name))
    .map(({ id }) => id);
  // Rows are sorted again only when a button is pressed. Otherwise one could move just as it is clicked.
  const shown = useMemo(() => ({ ids: wanted }), [view]);
  shown.ids = steadyOrder(shown.ids, wanted, everyone);
  const isTidy = shown.ids.join() === wanted.join();

  return (
    <>
      <Mistakes
        mistakes={live.mistakes}
        titles={props.titles}
        onFilter={(filter) => setView({ filter, query: "" })}
      />
      <fieldset class="live-filters cluster" aria-label="Who to show">
        {FILTERS.map((filter) => (
          <Button
            key={filter.label}
            aria-pressed={filter === view.filter}
            onClick={() => setView({ ...view, filter })}
          >
            {filter.label} <b>{live.students.filter(filter.fits).length}</b>
          </Button>
        ))}
        <StudentSearch query={view.query} onQuery={(query) => setView({ ...view, query })} />
        <Button aria-disabled={isTidy} onClick={() => setView({ ...view })}>
          Tidy the list
        </Button>
      </fieldset>
      {!FILTERS.includes(view.filter) && (
        <p class="lab-small">These students had that mistake when you chose it.</p>
      )}
      <LiveTable {...props} students={shown.ids.map((id) => defined(everyone.get(id), "a listed student"))} />
      <p class="lab-small">
        Choose a name or a cell to see the work. Stuck is {STUCK_AFTER.checks} Checks or {STUCK_AFTER.minutes}{" "}
        minutes with no progress. Rows keep their places, and new ones go at the end, until you tidy the list.
      </p>
    </>
  );
}

export function LiveView(props: LabProps): JSX.Element {
  const params = { assignment: props.assignment.id };
  const {
    value: live,
    error,
    refresh,
  } = useFetched(() => call("GET assignments/:assignment/live", params), EVERY_MS);
  if (!live) return <Loading error={error} />;
  const open = live.students.find(({ id }) => id === route.value.student);
  return (
    <>
      {live.students.length > 0 ? (
        <Watch {...props} live={live} />
      ) : (
        <>
          <p>Nobody has joined yet. Students appear here as they do.</p>
          <NextSteps theClass={props.theClass} />
        </>
      )}
      <StaleNotice error={error} />
      {open && <WorkDialog key={open.id} {...props} student={open} cells={open.cells} onChange={refresh} />}
    </>
  );
}
