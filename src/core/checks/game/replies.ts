/**
 * Tells a program's reply from the other places where it names one: a prompt, a reminder, a recap or a farewell.
 *
 * It learns the frames in which this one program replies. A turn with one mention shows such a frame. For a turn
 * with several, the judge forks: it types other answers at the same question. What those turns share is no reply.
 */
import { leastBy } from "../../base/collections.ts";
import type { Turn } from "../turn.ts";
import type { Claim } from "./claims.ts";
import { lastWords, linesOf, type Mention, mentionsAcrossLines, mentionsInLine, names } from "./mentions.ts";

/** As much of a turn as is needed to read its reply. */
export type Shown = Pick<Turn, "shown" | "asks">;

/** A turn, and what led to it. */
export interface Scene<Of extends Shown = Turn> {
  turn: Of;
  previous?: Of;
  /** The answers that this round has taken, the last of which led to the turn. */
  answers: readonly string[];
}

/** Thrown when a fork would settle how to read the turn. The sandbox is busy until the game in hand is stopped. */
export class NeedsFork {
  readonly replies: readonly string[];
  constructor(replies: readonly string[]) {
    this.replies = replies;
  }
}

const MOST_FORKS = { inAll: 60, forAFrame: 2 };

const keyOf = ({ frame, phrases }: Mention): string => frame + phrases.join();

/** The mentions that are left when each of `others` takes one like it away. */
function without(mentions: readonly Mention[], others: readonly Mention[]): Mention[] {
  const spare = new Map<string, number>();
  for (const key of others.map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return mentions.filter((mention) => {
    const count = spare.get(keyOf(mention)) ?? 0;
    spare.set(keyOf(mention), count - 1);
    return count <= 0;
  });
}

export class ReplyReader {
  readonly #replyFrames = new Set<string>();
  readonly #sharedFrames = new Set<string>();
  /** The phrases that have been given in a reply's frame. */
  readonly #given = new Set<string>();
  readonly #named = new Set<string>();
  readonly #forks = new Map<string, number>();
  /** For each list of replies, the mentions in each line. A game prints the same few lines many times. */
  readonly #lines = new Map<string, Map<string, Mention[]>>();
  readonly #boards = new Map<string, boolean>();
  #forksLeft = MOST_FORKS.inAll;

  /** Whether the turn names the phrase at all, without denying it. */
  says({ turn, previous }: Scene, phrase: string): boolean {
    const mentions = this.#mentionsIn(turn.shown, [phrase]);
    // An opening explains the replies, and gives none.
    if (previous && mentions.length === 1) this.#learn(mentions);
    return mentions.length > 0 || turn.whole.withoutDenied([phrase]).says(phrase);
  }

  /** Every game's opening is held against the board of every secret, so each pair is read only once. */
  showsBoard(turn: Turn, { rows, options }: Claim & { kind: "board" }): boolean {
    const key = JSON.stringify([rows, options, turn.shown]);
    const shows = this.#boards.get(key) ?? turn.showsBoard(rows, options);
    this.#boards.set(key, shows);
    return shows;
  }

  /** Whether the turn names the reply anywhere but in what the program always shows. */
  mentions(turn: Shown, reply: string, replies: readonly string[]): boolean {
    return this.#unshared(turn, replies).some(({ phrases }) => phrases.includes(reply));
  }

  /** Whether any turn that was read for its reply has named this one. */
  hasNamed(reply: string): boolean {
    return this.#named.has(reply);
  }

  /** Learns from a turn that gave a reply which the model allows. */
  learnFromReply(turn: Shown, replies: readonly string[]): void {
    const mentions = this.#unshared(turn, replies);
    if (mentions.length === 1) this.#learn(mentions);
  }

  /** The ways to read the turn's reply, the plainest first. There are several only if it may hold a recap. */
  readings({ turn, previous, answers }: Scene<Shown>, replies: readonly string[]): Mention[][] {
    const mentions = this.#unshared(turn, replies);
    for (const { phrases } of mentions) for (const phrase of phrases) this.#named.add(phrase);
    if (mentions.length <= 1) return [mentions];
    if (previous && this.#isWorthAFork(mentions)) throw new NeedsFork(replies);
    const [answer = "", ...earlier] = answers.toReversed();
    const isRecap = ({ line }: Mention): boolean =>
      !names(line, answer) && earlier.some((other) => names(line, other));
    return [
      mentions,
      mentions.filter((mention) => !isRecap(mention)),
      without(mentions, previous ? this.#mentionsIn(previous.shown, replies) : []),
    ].flatMap((some) => (some.length > 0 ? [this.#plainest(some)] : []));
  }

  /**
   * The replies that the turn gives beyond doubt: by themselves, in a frame that this program replies in, or in its
   * last words, when there is no game left to explain. What the turn `before` showed too is left out.
   */
  given(turn: Shown, replies: readonly string[] = [...this.#given], before?: Shown): string[] {
    const repeated = before ? this.#mentionsIn(before.shown, replies) : [];
    return without(this.#unshared(turn, replies), repeated).flatMap(
      ({ phrases, frame, isQuestion, wordsInSentence }) =>
        this.#replyFrames.has(frame) || ((wordsInSentence === 0 || !turn.asks) && !isQuestion) ? phrases : [],
    );
  }

  /** Learns from two turns that follow different answers to one question. False if they have nothing to teach. */
  learnFromFork(turn: Shown, sibling: Shown, replies: readonly string[]): boolean {
    const questionOf = ({ asks, shown }: Shown): string | false => asks && lastWords(shown, replies);
    if (questionOf(turn) !== questionOf(sibling)) return false;
    const [mine, theirs] = [this.#mentionsIn(turn.shown, replies), this.#mentionsIn(sibling.shown, replies)];
    const owns = [without(mine, theirs), without(theirs, mine)];
    // Unless each has something of its own, what they share may be the reply itself.
    if (owns.some((own) => own.length === 0)) return false;
    const ownFrames = new Set(owns.flat().map(({ frame }) => frame));
    for (const { frame } of mine) if (!ownFrames.has(frame)) this.#sharedFrames.add(frame);
    for (const own of owns) if (own.length === 1) this.#learn(own);
    return true;
  }

  #learn(mentions: readonly Mention[]): void {
    for (const { frame, phrases, isQuestion } of mentions) {
      if (!isQuestion && !this.#sharedFrames.has(frame)) this.#replyFrames.add(frame);
      for (const phrase of phrases) this.#given.add(phrase);
    }
  }

  #isWorthAFork(mentions: readonly Mention[]): boolean {
    const frames = mentions.map(({ frame }) => frame);
    if (this.#forksLeft === 0 || frames.some((frame) => this.#replyFrames.has(frame))) return false;
    if (frames.every((frame) => this.#forks.get(frame) === MOST_FORKS.forAFrame)) return false;
    for (const frame of frames)
      this.#forks.set(frame, Math.min((this.#forks.get(frame) ?? 0) + 1, MOST_FORKS.forAFrame));
    this.#forksLeft--;
    return true;
  }

  /** Those in a reply's frame, or else those that look most like a reply. */
  #plainest(mentions: readonly Mention[]): Mention[] {
    const framed = mentions.filter(({ frame }) => this.#replyFrames.has(frame));
    if (framed.length > 0) {
      // A question beside a reply, such as "Play Bagels again?", is no reply when it stands alone either.
      for (const { frame, isQuestion } of mentions) if (isQuestion) this.#sharedFrames.add(frame);
      return framed;
    }
    const doubts: ((mention: Mention) => number)[] = [
      // The program gives this reply in other words when it means it.
      ({ phrases }) => Number(phrases.some((phrase) => this.#given.has(phrase))),
      ({ isQuestion }) => Number(isQuestion),
      ({ wordsInClause }) => wordsInClause,
      ({ wordsInSentence }) => wordsInSentence,
    ];
    return doubts.reduce((rest, doubt) => leastBy(rest, doubt), [...mentions]);
  }

  #unshared(turn: Shown, replies: readonly string[]): Mention[] {
    const isShared = ({ frame }: Mention): boolean =>
      this.#sharedFrames.has(frame) && !this.#replyFrames.has(frame);
    return this.#mentionsIn(turn.shown, replies).filter((mention) => !isShared(mention));
  }

  #mentionsIn(shown: string, replies: readonly string[]): Mention[] {
    const key = replies.join("\n");
    const known = this.#lines.get(key) ?? new Map<string, Mention[]>();
    this.#lines.set(key, known);
    const remembered = (text: string, find: typeof mentionsInLine): Mention[] => {
      const mentions = known.get(text) ?? find(text, replies);
      known.set(text, mentions);
      return mentions;
    };
    const lines = linesOf(shown);
    const mentions = lines.flatMap((line) => remembered(line, mentionsInLine));
    return mentions.length > 0 ? mentions : remembered(`${lines.join("\n")}\n`, mentionsAcrossLines);
  }
}
