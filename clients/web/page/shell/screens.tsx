/** What is shown in place of a table, or above one, when the connection is not as it should be. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Notice } from "../../client/wire.ts";
import { type Connection, pageAddress } from "../connection.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Icon, type IconName } from "../ui/icons.tsx";

export function Brand() {
  return (
    <span class="shell-brand">
      <Icon name="dice" />
      Roundkeeper
    </span>
  );
}

export function Screen(props: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <main class="shell-screen">
      <Brand />
      <div class="card stack" aria-live="polite">
        <span class="shell-emblem">
          <Icon name={props.icon} />
        </span>
        <h1>{props.title}</h1>
        {props.children}
      </div>
    </main>
  );
}

/** The screen until a first connection is made. */
export function Arriving({ connection }: { connection: Connection }) {
  if (connection.blocked.value) {
    return (
      <Screen icon="alert" title="The websocket is not getting through">
        <p>This page loaded, but its live connection was turned away. It will keep trying.</p>
        <div class="notice stack tight small shell-advice">
          <strong>For whoever runs the server</strong>
          <p>
            Unless the server is full, a proxy is the cause. It must pass websocket upgrades, and
            the browser's own <code>Host</code> header, on to{" "}
            <code>{new URL("ws", pageAddress()).pathname}</code>
            . In nginx:
          </p>
          <pre>{NGINX}</pre>
        </div>
      </Screen>
    );
  }
  if (connection.status.value !== "offline") return <Screen icon="clock" title="Connecting…" />;
  return (
    <Screen icon="offline" title="Waiting for the server">
      <p>{connection.refusal.value?.message} This page will open by itself when it is back.</p>
      <Button onClick={connection.reconnect}>Try now</Button>
    </Screen>
  );
}

const NGINX = `proxy_http_version 1.1;
proxy_set_header Upgrade $http_upgrade;
proxy_set_header Connection upgrade;
proxy_set_header Host $http_host;`;

/** The live region is always there, so that screen readers announce what appears in it. */
export function ConnectionStrip(
  { connection, notice }: { connection: Connection; notice?: Signal<Notice | undefined> },
) {
  const offline = connection.status.value === "offline";
  return (
    <div class="shell-strips" role="status">
      {offline && (
        <div class="shell-strip tone-danger">
          <Icon name="offline" />
          <span class="grow">
            <strong>Offline.</strong> {connection.blocked.value
              ? "The server answers, but a proxy is not passing its websocket."
              : "Reconnecting. What you do now is sent when the connection is back."}
          </span>
          <Button small onClick={connection.reconnect}>Try now</Button>
        </div>
      )}
      {!offline && notice?.value && (
        <div class="shell-strip tone-accent">
          <Icon name="alert" />
          <span class="grow">{notice.value.message}</span>
          <IconButton small icon="close" label="Dismiss" onClick={() => notice.value = undefined} />
        </div>
      )}
    </div>
  );
}
