import type { JSX } from "preact";

export function WhatIsSeen(): JSX.Element {
  return (
    <section class="class-aside" aria-labelledby="what-is-seen">
      <h2 id="what-is-seen">What your instructor can see</h2>
      <p>Your instructor and their assistants can see:</p>
      <ul>
        <li>your name;</li>
        <li>your code and plans in the labs that they assign, a few seconds after you type them;</li>
        <li>how your Checks in those labs went, and when, so that they can help if you are stuck;</li>
        <li>everything that you hand in, and when.</li>
      </ul>
      <p>
        All your other work here, such as lessons, the playground and each editor's History, is stored on the
        class's server so that it follows you. Your instructor does not watch it live, but gets a copy of it
        if they download the class's records.
      </p>
      <p>They cannot see your password. They can reset it, which lets them into your account.</p>
    </section>
  );
}
