import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { inBackground, loadSmallFiles } from "../../engine/background.ts";
import { lazy } from "../../engine/lazy.tsx";
import type { PlanViewProps } from "./PlanView.tsx";

const PlanView = lazy(async () => (await import("./PlanView.tsx")).PlanView);

/** A plan may be far down a lesson, so its script waits until it is near, or until a verdict's files are here. */
export function LazyPlanView(props: PlanViewProps): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const near = new IntersectionObserver((all) => all.some((one) => one.isIntersecting) && setDue(true), {
      rootMargin: "200px",
    });
    if (place.current) near.observe(place.current);
    inBackground("small", () => void loadSmallFiles().then(() => setDue(true)));
    return () => near.disconnect();
  }, []);
  return (
    <div ref={place} style={{ minHeight: "14rem" }}>
      {isDue && <PlanView {...props} />}
    </div>
  );
}
