/** The fields of a zone, besides its effects. */

import type { Zone } from "../../../client/wire.ts";
import type { Row } from "../../gm/record/row.ts";
import type { Glossary } from "../glossary.ts";
import { WHOM } from "./choices.ts";

export function zoneRows(names: Glossary): Row<keyof Zone>[] {
  const more = "The zone";
  return [
    {
      key: "on",
      label: "Acts on a creature that",
      kind: "some",
      usual: ["enter", "turn_start"],
      options: [
        { id: "enter", label: "Enters it" },
        { id: "turn_start", label: "Starts a turn there" },
        { id: "turn_end", label: "Ends a turn there" },
      ],
    },
    { key: "affects", more, kind: "one", options: WHOM },
    {
      key: "condition",
      label: "Condition while inside",
      more,
      kind: "reference",
      options: names.conditions,
    },
    { key: "difficult", label: "Difficult ground", more, kind: "flag" },
    { key: "light", label: "Light, in cells", more, start: 4, kind: "number", min: 0 },
    { key: "speed", label: "Can be moved, in cells", more, start: 4, kind: "number", min: 0 },
    { key: "follows", label: "Moves with its user", more, kind: "flag" },
    {
      key: "sweeps",
      label: "Acts on those it moves onto",
      more,
      needs: ["follows"],
      kind: "flag",
      usual: true,
    },
  ];
}
