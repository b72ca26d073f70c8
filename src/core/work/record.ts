/** One key of the browser's saved work. */
export interface WorkRecord {
  key: string;
  value: unknown;
  /** The account's revision at which the server stored it. In a change, the one that it was made from, or 0. */
  revision: number;
}

export interface SyncRequest {
  account: string;
  since: number;
  /** The sender's clock, in ms. */
  now?: number;
  changes: WorkRecord[];
}

export interface SyncReply {
  revision: number;
  records: WorkRecord[];
}
