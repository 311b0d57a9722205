/** The host key, which this browser remembers once a server has accepted it. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Refusal, Request, ResultOf } from "../../client/mod.ts";
import type { Connection } from "../connection.ts";
import { browserStore } from "../shell/storage.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { toast } from "../ui/toasts.tsx";

/** The stored key's name includes the path, since servers behind one proxy share local storage. */
const STORAGE_KEY = `roundkeeper.host-key:${location.pathname}`;

export const hostKey = signal(browserStore.get(STORAGE_KEY) ?? "");

export function forgetKey(): void {
  browserStore.set(STORAGE_KEY, null);
  hostKey.value = "";
}

type Keyless<R> = R extends { key?: string } ? Omit<R, "key"> : never;

/** Make a request with the remembered key. One that the server no longer takes is forgotten. */
export async function asHost<R extends Keyless<Request>>(
  connection: Connection,
  request: R,
): Promise<ResultOf<Extract<Request, { type: R["type"] }>>> {
  try {
    return await connection.request({ ...request, key: hostKey.peek() } as never);
  } catch (error) {
    if ((error as Refusal).code === "unauthorized") {
      forgetKey();
      toast("The server's host key has changed. Enter the new one.", "danger");
    }
    throw error;
  }
}

/** Remember `key`, or reject with the server's refusal of it. */
export async function adoptKey(connection: Connection, key: string): Promise<void> {
  await connection.request({ type: "tables", key });
  browserStore.set(STORAGE_KEY, key);
  hostKey.value = key;
}

/** Takes the key, or the whole link that holds it. */
export function KeyForm({ connection }: { connection: Connection }) {
  const [text, setText] = useState("");
  const key = new URLSearchParams(text.trim().split("#")[1]).get("host") ?? text.trim();
  return (
    <Form class="stack host-key" onSubmit={() => adoptKey(connection, key)}>
      <TextField
        label="Host key"
        hint="The server prints it, in a link, when it starts. This browser will remember it."
        required
        value={text}
        onChange={setText}
      />
      <Button type="submit" kind="primary">Use this key</Button>
    </Form>
  );
}
