import type { JSX } from "preact";

export function WhatIsSeen(): JSX.Element {
  return (
    <section class="class-aside" aria-labelledby="what-is-seen">
      <h2 id="what-is-seen">What your instructor can see</h2>
      <p>Your instructor and their assistants can see:</p>
      <ul>
        <li>your name;</li>
        <li>your code in the labs that they assign, a few seconds after you type it;</li>
        <li>how your Checks in those labs went, and when, so that they can help if you are stuck;</li>
        <li>everything that you hand in, and when.</li>
      </ul>
      <p>
        Your other work here, such as lessons and the playground, is stored on the class's server so that it
        follows you. Their pages do not show it, but whoever runs the server could read it.
      </p>
      <p>They cannot see your password. They can reset it, which lets them into your account.</p>
    </section>
  );
}
