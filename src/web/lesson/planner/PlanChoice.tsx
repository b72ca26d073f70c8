import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAddedContent } from "../../engine/addedContent.ts";
import { lazy } from "../../engine/lazy.tsx";
import { useHydrated } from "../../ui/useHydrated.ts";
import { PlanPage } from "./PlanPage.tsx";
import "./planChoice.css";

const ClassGame = lazy(async () => (await import("./ClassGame.tsx")).ClassGame);

const PREFIX = "#cards=";

/** On `/plan/`: a plan of the visitor's own, or one of the card games. The choice is in the address. */
export function PlanChoice({ shipped }: { shipped: { id: string; title: string }[] }): JSX.Element {
  const [chosen, setChosen] = useState("");
  const games = [...shipped, ...useAddedContent().exercises.filter(({ form }) => form?.kind === "plan")];
  const isReady = useHydrated();
  useLayoutEffect(() => {
    function follow(): void {
      const { hash } = location;
      // The skip link only moves within the page.
      if (!document.getElementById(hash.slice(1)))
        setChosen(hash.startsWith(PREFIX) ? hash.slice(PREFIX.length) : "");
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const chooser = (
    <label class="plan-choice">
      What to plan
      <select
        class="text-box"
        disabled={!isReady}
        value={chosen}
        onChange={({ currentTarget: { value } }) => {
          location.hash = value && PREFIX + value;
        }}
      >
        <option value="">My own program</option>
        <optgroup label="A game, from cards">
          {games.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
          {chosen && !games.some(({ id }) => id === chosen) && <option>{chosen}</option>}
        </optgroup>
      </select>
    </label>
  );
  return (
    <div class="plan-choices">
      {chooser}
      {chosen ? <ClassGame key={chosen} id={chosen} /> : <PlanPage />}
    </div>
  );
}
