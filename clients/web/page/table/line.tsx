import type { Line } from "../../client/wire.ts";

const DIE = String.raw`-?\d+!?(?: [a-z]+)?`;
const DICE = new RegExp(String.raw`\[(${DIE}(?:, ${DIE})*)\]`);

/** A log line, with the faces of a roll drawn as dice. */
export function LineText({ line }: { line: Line }) {
  if (line.kind !== "roll") return <>{line.text}</>;
  return <>{line.text.split(DICE).map((part, index) => index % 2 ? dice(part) : part)}</>;
}

function dice(faces: string) {
  return faces.split(", ").map((die, index) => {
    const [face, remark] = die.split(" ");
    return [
      index > 0 && " ",
      <span key={index} class={remark === "dropped" ? "die dropped" : "die"} title={remark}>
        {face}
        {remark && <span class="visually-hidden">{` ${remark}`}</span>}
      </span>,
    ];
  });
}
