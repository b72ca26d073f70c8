import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { onLine } from "../../../core/checks/wording.ts";
import { compile } from "../../engine/client.ts";
import { Retry, Starting } from "../../engine/Waiting.tsx";
import { href } from "../../ui/href.ts";
import { useHydrated } from "../../ui/useHydrated.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { Player } from "../../workbench/Player.tsx";
import { codeToFragment } from "./codeLink.ts";
import { gameFromFragment, type SharedGame } from "./gameLink.ts";
import { useSharedLink } from "./useSharedLink.ts";
import "./share.css";

function Stage({ title, code }: SharedGame): JSX.Element {
  const { value, failure, retry } = useLoaded(() => compile(code));
  if (failure) return <Retry message={failure} onRetry={retry} />;
  if (!value) return <Starting />;
  if (value.ok) return <Player program={value.program} helpers={[]} title={title} />;
  return (
    <p class="share-banner" role="alert">
      This game has an error, so it cannot start. Tell the person who sent it. {onLine(value.problem)}
    </p>
  );
}

/** Plays a game that came in a link, with no code in the way. */
export function PlayPage(): JSX.Element {
  const { id, shared, problem } = useSharedLink(gameFromFragment);
  const isLive = useHydrated();
  const title = shared?.title ?? "Play a game";
  useEffect(() => {
    document.title = `${title} · Stepwise`;
  }, [title]);
  return (
    <div class="play-page">
      <h1>{title}</h1>
      <div class="play-stage">
        {shared && <Stage key={id} {...shared} />}
        {isLive && !shared && (
          <p class="share-banner" role={problem ? "alert" : undefined}>
            {problem ?? "This address holds no game. If a friend sent you a link, copy all of it."}
          </p>
        )}
      </div>
      {shared && (
        <p>
          The person who sent you this link wrote the game. Never type a password into it.{" "}
          <a href={href(`/playground/#${codeToFragment(shared.code)}`)}>See its code</a>
        </p>
      )}
      <p>
        You can learn to make games like this, even if you have never programmed.{" "}
        <a href={href("/")}>Start with Stepwise</a>
      </p>
    </div>
  );
}
