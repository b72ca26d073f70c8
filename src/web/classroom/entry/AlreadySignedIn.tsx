import type { JSX } from "preact";
import type { Account } from "../../../core/protocol/shapes.ts";
import { href } from "../../ui/href.ts";

/** What a join link opens for someone who is signed in. On a shared computer, it may be the next student who reads it. */
export function AlreadySignedIn({ account, code }: { account: Account; code: string }): JSX.Element {
  const name = <bdi>{account.name}</bdi>;
  if (account.kind === "staff")
    return (
      <div class="class-page">
        <h1>This link is for students</h1>
        <p>
          You are signed in to teach, as {name}. To join as a student, sign out first, or open the link in a
          private window.
        </p>
        <p class="lab-row">
          <a class="button primary" href={href("/classroom/teach/")}>
            Go to your classes
          </a>
        </p>
      </div>
    );
  const isOtherClass = code !== "" && code.toUpperCase() !== account.class.code.toUpperCase();
  return (
    <div class="class-page">
      <h1>You are already signed in</h1>
      <p>
        You are {name}, in <bdi>{account.class.name}</bdi>.{" "}
        {isOtherClass
          ? "This link has another class code. To use it, sign out first."
          : "If that is not you, or you are joining another class, sign out first."}{" "}
        The work here stays in this account.
      </p>
      <p class="lab-row">
        <a class={isOtherClass ? "button" : "button primary"} href={href("/classroom/#")}>
          Stay signed in
        </a>
        <a
          class={isOtherClass ? "button primary" : "button"}
          href={href(`/classroom/#sign-out&${new URLSearchParams({ join: code })}`)}
        >
          Sign out and join
        </a>
      </p>
    </div>
  );
}
