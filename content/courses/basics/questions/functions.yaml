- id: defined-then-called
  kind: predict
  values: { sound: [Knock, Splash, Creak], word: [Listen, Wait] }
  code: |
    function makeSound(): void {
      console.log("{{sound}}");
    }

    console.log("{{word}}");
    makeSound();
    console.log("End");
    makeSound();
  why: A definition prints nothing. The body runs once at each call, and then the program goes on from that call.

- id: make-the-body-run
  kind: choose
  values: { sound: [Roar, Hiss, Growl] }
  code: |
    function wake(): void {
      console.log("{{sound}}");
    }

    console.log("Poke");
    ___
  options: ["wake();", "wake;", 'console.log("wake");']
  why: A call is the function's name followed by parentheses. The name alone runs nothing.

- id: never-called
  kind: predict
  values: { times: [2, 3], sound: [Tap, Drip] }
  code: |
    function shout(): void {
      console.log("Help");
    }
    function whisper(): void {
      console.log("{{sound}}");
    }

    for (let n = 1; n <= {{times}}; n++) {
      whisper();
    }
  why: The loop calls `whisper` {{times}} times. Nothing calls `shout`, so its body never runs.
