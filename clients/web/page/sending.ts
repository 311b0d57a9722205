import { computed, signal } from "@preact/signals";
import { type Client, type Command, Outbox, type Refusal, type Waiting } from "../client/mod.ts";
import { tabStore } from "./shell/storage.ts";
import { toastFailure } from "./ui/toasts.tsx";

/** How long a form stays open for the server's answer, in milliseconds. */
const GRACE = 2000;

/**
 * A seat's outbox, as signals. It is kept in the tab's own storage, so it outlasts a reload and no
 * other tab sends it too.
 */
export class Sending {
  /** Whether what is waiting would outlast a reload. */
  readonly kept = signal(true);

  readonly #all = signal<readonly Waiting[]>([]);
  /** The commands that a form or a button is still waiting on, each with how to let it go. */
  readonly #attended = signal<ReadonlyMap<string, () => void>>(new Map());
  readonly #client: Client;
  readonly #outbox: Outbox;

  /** The commands to show as waiting. One that is answered promptly is never among them. */
  readonly waiting = computed(() =>
    this.#all.value.filter(({ id }) => !this.#attended.value.has(id))
  );

  constructor(client: Client, token: string) {
    const key = `outbox ${token}`;
    this.#client = client;
    this.#all.value = parseKept(tabStore.get(key));
    this.#outbox = new Outbox(client, {
      waiting: this.#all.value,
      onRefusal: (refusal, { label }) => announce(named(refusal, label)),
      onChange: (waiting) => {
        this.#all.value = waiting;
        this.kept.value = tabStore.set(key, waiting.length ? JSON.stringify(waiting) : null);
        // An older list must not come back in place of one that did not fit.
        if (!this.kept.peek()) tabStore.set(key, null);
        this.#letGoIfStuck();
      },
    });
    client.subscribe(() => this.#letGoIfStuck());
  }

  /**
   * Settles as the command does, if that is prompt. Otherwise it resolves with nothing, so that the
   * form closes. The command then shows as waiting, and a refusal becomes a toast.
   */
  send(command: Command, label: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const answer = this.#outbox.send(command, label);
      const id = this.#outbox.waiting.at(-1)?.id ?? "";
      const letGo = (result?: unknown) => {
        clearTimeout(timer);
        this.#attend(id, undefined);
        resolve(result);
      };
      const timer = setTimeout(letGo, GRACE);
      this.#attend(id, letGo);
      this.#letGoIfStuck();
      answer.then(({ result }) => letGo(result), (refusal: Refusal) => {
        (this.#attended.peek().has(id) ? reject : announce)(named(refusal, label));
        letGo();
      });
    });
  }

  cancel = (id: string): boolean => this.#outbox.cancel(id);

  #attend(id: string, letGo: (() => void) | undefined): void {
    const attended = new Map(this.#attended.peek());
    if (letGo) attended.set(id, letGo);
    else attended.delete(id);
    this.#attended.value = attended;
  }

  #letGoIfStuck(): void {
    const offline = this.#client.status === "offline";
    const all = this.#all.peek();
    for (const { id, held } of all) {
      if (offline || held) this.#attended.peek().get(id)?.();
    }
  }
}

/** A copy that says which command it is about. One refusal may be shared by several commands. */
function named(refusal: Refusal, about: string): Refusal {
  return Object.assign(Object.create(refusal), { about });
}

function announce(refusal: Refusal): void {
  if (refusal.code !== "cancelled" && refusal.code !== "closed") toastFailure(refusal);
}

function parseKept(text: string | null): Waiting[] {
  try {
    return JSON.parse(text ?? "[]").filter((each: Waiting) =>
      each.id && each.command && each.given
    );
  } catch {
    return [];
  }
}
