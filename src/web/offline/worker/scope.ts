// TypeScript cannot load a worker's declarations beside the DOM's, so these are the few that are used.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  request: Request;
  clientId: string;
  /** The page or worker that this request starts, or "". */
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  fetch: FetchEvent;
  message: ExtendableEvent & { data: unknown; ports: MessagePort[]; source: { id: string } };
}

interface Scope {
  registration: { scope: string };
  clients: { claim(): Promise<void>; get(id: string): Promise<object | undefined> };
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
}

export const worker = self as unknown as Scope;

/** The site's full address, with its last slash. */
export const ROOT: string = worker.registration.scope;

/** Where a browser asks for this file, so that the HTTP cache has it under the same name. */
export function addressOf(path: string): string {
  return ROOT + encodeURI(path.replace(/(^|\/)index\.html$/, "$1")).replace(/[?#]/g, encodeURIComponent);
}

/** The file that an address asks for. Undefined when it is not this site's, or its escapes are broken. */
export function pathOf(url: string): string | undefined {
  if (!url.startsWith(ROOT)) return undefined;
  try {
    return decodeURIComponent(url.slice(ROOT.length).replace(/[?#].*/s, "")).replace(
      /(^|\/)$/,
      "$1index.html",
    );
  } catch {
    return undefined;
  }
}
