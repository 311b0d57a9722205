/** The board of a seat that plays: dragging a token moves it by the rules, or places it. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/button.tsx";
import { toast } from "../../ui/toasts.tsx";
import { isFighting } from "../fight.ts";
import { useEscape } from "../focus.ts";
import { seatName } from "../wording.ts";
import { narrow, useWorkspace } from "../workspace.ts";
import { Board, type BoardProps } from "./board.tsx";
import { type Carried, type Carrier, judgeMove, judgePlacing } from "./carrying.ts";
import { usualMove, type Verdict } from "./carrying.ts";
import { isOperable, OperatingNote } from "./operating.tsx";
import { usePreview } from "./previews.ts";

interface Drag extends Carried {
  /** Once `dropped` it goes as soon as it is known to be ordinary. Once `held` it needs a tap. */
  stage: "dragged" | "dropped" | "held";
  /** Whether it was last carried while others fought and it did not. */
  isBystander: boolean;
}

export function PlayingBoard(props: BoardProps) {
  const { view, rules, role, session, selected, pane, controls, send } = useWorkspace();
  const [latest, setDrag] = useState<Drag>();
  const [placesAll, setPlacesAll] = useState(false);
  const drag = latest && view.creatures[latest.id]?.at ? latest : undefined;
  const gm = role === "gm";
  const active = view.turn?.creature;
  const placing = gm && (placesAll || drag?.id !== active);
  const offline = session.status.value !== "live";
  const { preview, problem } = usePreview(
    drag && !placing && !offline
      ? { type: "preview_move", actor: drag.id, to: drag.to }
      : undefined,
  );
  const action = preview ? preview.action : usualMove(rules);

  function judge(drag: Drag): Verdict {
    if (placing) return judgePlacing(drag, view);
    if (preview) return judgeMove(preview, drag.to, view, rules);
    if (!offline) return { kind: "unknown", title: problem ?? "Checking the way…" };
    if (!action) return { kind: "refused", title: "No action moves to a cell." };
    return { kind: "ordinary", title: "Offline: the move will wait to be sent." };
  }
  const verdict = drag && judge(drag);

  const isBystander = (id: string) => view.round > 0 && !isFighting(view, id);
  const cancel = () => setDrag(undefined);
  function place({ id, to }: Drag) {
    cancel();
    send({ type: "adjust", creature: id, set: { at: to } });
  }
  function move({ id, to }: Drag) {
    cancel();
    send({ type: "act", actor: id, action: action!, to });
  }

  useEscape(drag && cancel);
  useLayoutEffect(() => {
    // Turns mean nothing to a creature that is exploring while others fight.
    if (drag && (view.round ? isBystander(drag.id) : drag.isBystander)) return;
    if (drag?.stage === "dropped") toast("The turn ended before the move was sent.", "danger");
    cancel();
  }, [view.turn?.id]);
  useLayoutEffect(() => {
    if (drag?.stage !== "dropped" || verdict!.kind === "unknown") return;
    if (verdict!.kind === "ordinary") (placing ? place : move)(drag);
    else setDrag({ ...drag, stage: "held" });
  }, [drag, verdict?.kind]);

  const carrier: Carrier = {
    // A GM's finger that lands on a crowded map means to pan, unless the token stands out.
    mayCarry: (id, byTouch) =>
      controls(id) && !(gm && byTouch && !placesAll && id !== active && id !== selected.value),
    carry: (carried) =>
      setDrag({ ...carried, stage: "dragged", isBystander: isBystander(carried.id) }),
    drop: () => setDrag((drag) => drag && { ...drag, stage: "dropped" }),
    cancel,
    shown: drag && { ...drag, ...verdict! },
    note: drag && (
      <>
        <p class="grow" role="status">
          <b>{verdict!.title}</b> {verdict!.warning}
        </p>
        {drag.stage !== "dragged" && (
          <div class="row">
            <Button small onClick={cancel}>Cancel</Button>
            {gm && <Button small onClick={() => place(drag)}>Place it there</Button>}
            {!placing && action && (
              <Button small kind="primary" onClick={() => move(drag)}>
                {action === usualMove(rules) ? "Move anyway" : preview?.name}
              </Button>
            )}
          </div>
        )}
      </>
    ),
    buttons: gm && active && (
      <IconButton
        small
        icon="move"
        label="Place tokens freely"
        kind={placesAll ? "primary" : "quiet"}
        aria-pressed={placesAll}
        onClick={() => setPlacesAll(!placesAll)}
      />
    ),
  };
  const endZone = (id: string) => send({ type: "remove", creature: id });
  function noteOn(id: string, close: () => void) {
    const thing = view.objects?.[id];
    return isOperable(thing) && <OperatingNote key={id} thing={thing} onClose={close} />;
  }

  const pings = session.pings.value;
  const ping = pings.at(-1);
  useEffect(() => {
    const isMapAway = narrow.value && pane.value !== "board";
    if (ping && isMapAway) toast(`${seatName(ping.seat)} pinged the map.`);
  }, [ping]);
  return (
    <Board
      {...props}
      {...{ carrier, noteOn, pings }}
      onEndZone={gm ? endZone : undefined}
      onPing={(at) => offline || send({ type: "point_at", at })}
    />
  );
}
