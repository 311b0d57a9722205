import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Refusal, Request, ResultOf } from "../../client/mod.ts";
import type { EntryName, GetEntry, ImportPack, PackList } from "../../client/wire.ts";
import type { Connection } from "../connection.ts";
import { asHost, hostKey } from "../host/key.tsx";
import { type Query, useQuery, type Work } from "../shell/hooks.ts";
import { sendQuery } from "../table/query.ts";
import type { Workspace } from "../table/workspace.ts";

/** Where an entry is in the library. */
export type Address = Pick<GetEntry, "pack" | "kind" | "entry">;

export function addressOf(pack: string, { kind, entry }: Omit<EntryName, "name">): Address {
  return { pack, kind: kind as Address["kind"], entry };
}

export function keyOf({ pack, kind, entry }: { pack: string; kind: string; entry: string }) {
  return JSON.stringify([pack, kind, entry]);
}

/** Pack names match without regard to case. */
export function isSameName(one: string, other: string): boolean {
  const folded = (name: string) => name.normalize("NFKC").trim().toLowerCase();
  return folded(one) === folded(other);
}

/** The library as the GM of `table` reaches it or, with no table, as the host does. */
export class LibraryAccess {
  /** The dialog that is open over the library. */
  readonly task = signal<ComponentChildren>(undefined);
  readonly #changes = signal(0);

  constructor(readonly connection: Connection, readonly table?: Workspace) {}

  /** Differs whenever earlier answers may be out of date. */
  get version(): string {
    return `${this.#changes.value} ${this.connection.status.value}`;
  }

  /** The host's key, which a GM does without. */
  get key(): string | undefined {
    return this.table ? undefined : hostKey.peek();
  }

  open = (task: ComponentChildren): void => {
    this.task.value = task;
  };

  close = (): void => this.open(undefined);

  ask = <R extends Request>(request: R): Promise<ResultOf<R>> =>
    this.table
      ? sendQuery(this.table.session, request)
      : asHost(this.connection, request as never) as Promise<ResultOf<R>>;

  /** As `ask`. What is on show is fetched again even after a refusal, which may mean it is stale. */
  change = <R extends Request>(request: R): Promise<ResultOf<R>> =>
    this.ask(request).finally(() => this.#changes.value++);

  upload = (file: Blob, work: Partial<Work>) => this.connection.upload(file, this.#transfer(work));

  importPack = (
    files: File[],
    fields: Pick<ImportPack, "pack" | "rules" | "replace">,
    work: Work,
  ) =>
    this.#despiteCuts(() =>
      this.connection.importPack(files, { ...fields, ...this.#transfer(work) })
    )
      .finally(() => this.#changes.value++);

  exportPack = (pack: string, work: Partial<Work>) =>
    this.connection.exportPack(pack, this.#transfer(work));

  exportScene = (scene: string, work: Partial<Work>) =>
    this.connection.exportScene(scene, this.#transfer(work));

  systemName = (rules: string): string => this.connection.rules.value[rules]?.name ?? rules;

  /** A built-in pack goes by its system's id, which is no name to show. */
  packTitle = (pack: string): string =>
    Object.hasOwn(this.connection.rules.value, pack)
      ? this.table ? "Built-in" : `Built-in: ${this.systemName(pack)}`
      : pack;

  /** An upload ends with its connection, so one that does no harm twice is begun again. */
  async #despiteCuts<T>(send: () => Promise<T>, triesLeft = 3): Promise<T> {
    let wasCut = false;
    const stop = this.connection.status.subscribe((status) => void (wasCut ||= status !== "live"));
    try {
      return await send();
    } catch (error) {
      const isLost = ["unavailable", "not_found"].includes((error as Refusal).code);
      if (!(wasCut && isLost && triesLeft)) throw error;
      return this.#despiteCuts(send, triesLeft - 1);
    } finally {
      stop();
    }
  }

  #transfer({ signal, report }: Partial<Work>) {
    return { key: this.key, signal, onProgress: report };
  }
}

/** The packs that suit the table, or all of them for the host. */
export function usePacks(library: LibraryAccess): Query<PackList> {
  const request = { type: "list_packs", rules: library.table?.view.rules } as const;
  return useQuery(() => library.ask(request), request, library.version);
}
