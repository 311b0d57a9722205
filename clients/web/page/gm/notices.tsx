import { count } from "../shell/outcome.tsx";
import { useDesk } from "../table/desk.ts";
import { Button } from "../ui/button.tsx";
import { PlaceCreatures, unplaced } from "./placing.tsx";

/** What the GM might not notice is holding things up, each with the button that mends it. */
export function BoardNotices() {
  const desk = useDesk();
  const { view, send } = desk;
  const bots = Object.values(view.creatures).some(({ bot }) => bot && bot !== "none");
  const ids = desk.tool.value ? [] : unplaced(desk);
  const notices = [
    bots && view.bots_paused &&
    [
      "The bots are waiting for you.",
      "Resume bots",
      () => send({ type: "pause", bots: false }),
    ] as const,
    view.clock_paused &&
    [
      "Time limits are paused.",
      "Resume the clock",
      () => send({ type: "pause", time_limits: false }),
    ] as const,
    ids.length > 0 &&
    [
      `${count(ids.length, "creature")} not on the map.`,
      "Place",
      () => desk.take(<PlaceCreatures ids={ids} />),
    ] as const,
  ];
  return (
    <>
      {notices.map((notice) =>
        notice && (
          <div key={notice[1]} class="board-notice row">
            <span class="grow">{notice[0]}</span>
            <Button small onClick={notice[2]}>{notice[1]}</Button>
          </div>
        )
      )}
    </>
  );
}
