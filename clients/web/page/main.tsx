import "./shell/supplied.ts";
import { signal } from "@preact/signals";
import { render } from "preact";
import { Host } from "./host/host.tsx";
import { Failsafe } from "./shell/failsafe.tsx";
import { Seat } from "./shell/seat.tsx";
import { guardPresses } from "./ui/guard.tsx";
import { Toasts } from "./ui/toasts.tsx";

const HOST_LINK = "host=";

/** A seat's token, the host's key, or nothing. A fragment never reaches a server's or proxy's log. */
const fragment = signal(location.hash.slice(1));
addEventListener("hashchange", () => fragment.value = location.hash.slice(1));

function App() {
  const text = fragment.value;
  const offered = new URLSearchParams(text).get("host") ?? "";
  return (
    <>
      {!text || text.startsWith(HOST_LINK)
        ? <Host key={text} offered={offered} />
        : <Seat key={text} token={text} />}
      <Toasts />
    </>
  );
}

guardPresses();
render(
  <Failsafe>
    <App />
  </Failsafe>,
  document.getElementById("app")!,
);
document.getElementById("unstarted")!.remove();
