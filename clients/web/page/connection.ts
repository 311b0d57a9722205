import { signal } from "@preact/signals";
import { Client, type ClientOptions, type Refusal, type Status } from "../client/mod.ts";
import {
  exportPack,
  exportScene,
  importPack,
  readScene,
  storePicture,
  upload,
} from "../client/mod.ts";
import type { Request, ResultOf, TransferOptions } from "../client/mod.ts";
import type { SystemEntry } from "../client/wire.ts";

/** This page's address, with whatever prefix a proxy gave it. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}

export function linkTo(token: string): string {
  return `${pageAddress()}#${token}`;
}

/** The page's socket as signals. With no token it takes no seat, which is how the host works. */
export class Connection {
  readonly status = signal<Status>("connecting");
  /** Why the status is `offline` or `closed`. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  /** Every rule system by id. Empty until it has loaded. */
  readonly rules = signal<Record<string, SystemEntry>>({});
  /** Whether the server answers plain requests while its websocket keeps failing. */
  readonly blocked = signal(false);
  readonly link: string;
  protected readonly client: Client;
  readonly #listening = new AbortController();
  #blockedTries = 0;

  constructor(token = "", options: ClientOptions = {}) {
    this.link = linkTo(token);
    this.client = new Client(this.link, {
      ...options,
      onStatus: (status) => {
        this.refusal.value = this.client.refusal;
        options.onStatus?.(status);
        this.status.value = status;
        if (status === "live" && !Object.keys(this.rules.peek()).length) this.#loadRules();
        this.#diagnose();
      },
    });
    const { signal } = this.#listening;
    addEventListener("online", this.reconnect, { signal });
    addEventListener("offline", this.reconnect, { signal });
    // The socket may have died while the page slept.
    const wake = () => document.hidden || this.client.check();
    document.addEventListener("visibilitychange", wake, { signal });
    document.addEventListener("resume", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("focus", wake, { signal });
  }

  /** Resolves with the result, or rejects with a `Refusal`. While offline, it waits. */
  request = <R extends Request>(request: R): Promise<ResultOf<R>> => this.client.request(request);

  upload = (file: Blob, options: TransferOptions) => upload(this.client, file, options);

  importPack = (files: File[], options: Parameters<typeof importPack>[2]) =>
    importPack(this.client, files, options);

  storePicture = (file: Blob, options: Parameters<typeof storePicture>[2]) =>
    storePicture(this.client, file, options);

  readScene = (file: File, options: Parameters<typeof readScene>[2]) =>
    readScene(this.client, file, options);

  exportPack = (pack: string, options: TransferOptions) => exportPack(this.client, pack, options);

  exportScene = (scene: string, options: TransferOptions) =>
    exportScene(this.client, scene, options);

  reconnect = (): void => this.client.reconnect();

  close(): void {
    this.#listening.abort();
    this.client.close();
  }

  /** A browser never says why a websocket failed, so ask for the page itself and compare. */
  async #diagnose(): Promise<void> {
    const unreachable = () => this.client.refusal?.code === "unreachable";
    const served = unreachable() &&
      await fetch(pageAddress(), { method: "HEAD", cache: "no-store" })
        .then((response) => response.ok, () => false);
    this.#blockedTries = served && unreachable() ? this.#blockedTries + 1 : 0;
    // One such failure proves nothing: the server may have started between the two requests.
    this.blocked.value = this.#blockedTries > 1;
  }

  #loadRules(): void {
    // This fails only if the connection did, and the next connection asks again.
    this.request({ type: "rules" }).then((rules) => this.rules.value = rules, () => {});
  }
}
