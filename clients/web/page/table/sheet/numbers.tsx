/** A creature's stats in their groups. A number opens its terms, and a skill or a save rolls. */

import { useState } from "preact/hooks";
import type { SheetGroup, SheetResult, SheetStat } from "../../../client/wire.ts";
import { Why } from "../../records/why.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import { capitalised, rollName, statText, termsText, titled } from "../wording.ts";
import { useWorkspace } from "../workspace.ts";
import { Part, type Subject } from "./parts.tsx";
import { makeRoll } from "./rolling.tsx";

interface Manner {
  advantage?: number;
  secret?: boolean;
}

/** The numbers in force or, of a creature that is not seen in full, those that were learned. */
export function Numbers({ id, creature, sheet }: Subject) {
  const workspace = useWorkspace();
  const [manner, setManner] = useState<Manner>({});
  if (!sheet) {
    return (
      <Part title="Stats" class="sheet-stats">
        {Object.entries(creature.stats ?? {}).map(([stat, total]) => (
          <li key={stat}>
            <Why of={id} field={stat}>
              <span>{titled(stat)}</span> <b>{total}</b>
            </Why>
          </li>
        ))}
      </Part>
    );
  }
  const mayRoll = workspace.controls(id) && !workspace.session.archived.value;
  function roll(stat: string, save: boolean) {
    makeRoll(workspace, { creature: id, stat, save, ...manner });
    setManner({});
  }
  const first = sheet.groups.find((group) => group.roll);
  return (
    <>
      {sheet.groups.map((group) => [
        mayRoll && group === first && (
          <Manners key="manner" words={sheet.advantage_words} value={manner} onChange={setManner} />
        ),
        <Group key={group.id} of={id} group={group} onRoll={mayRoll ? roll : undefined} />,
        group.id === "defences" && <Resistances key="resistances" sheet={sheet} />,
      ])}
      {sheet.groups[0]?.id !== "defences" && <Resistances sheet={sheet} />}
    </>
  );
}

/** How the next roll is made. */
function Manners(props: { words: string[]; value: Manner; onChange: (manner: Manner) => void }) {
  const { words, value, onChange } = props;
  return (
    <div class="chips sheet-manners" role="group" aria-label="Next roll">
      {[1, -1].map((amount, place) => (
        <Button
          key={amount}
          small
          aria-pressed={value.advantage === amount}
          onClick={() => onChange({ ...value, advantage: value.advantage === amount ? 0 : amount })}
        >
          {capitalised(words[place])}
        </Button>
      ))}
      <Button
        small
        icon="eyeOff"
        aria-pressed={!!value.secret}
        onClick={() => onChange({ ...value, secret: !value.secret })}
      >
        Secret
      </Button>
    </div>
  );
}

interface GroupProps {
  of: string;
  group: SheetGroup;
  onRoll?: (stat: string, save: boolean) => void;
}

function Group({ of, group, onRoll }: GroupProps) {
  const [opened, setOpened] = useState<string>();
  const save = group.roll === "save";
  const stats = group.stats.filter(({ total, changed }) =>
    group.id !== "other" || total || changed
  );
  const scores = stats.some(({ score }) => score !== undefined) ? " sheet-scores" : "";
  return (
    <Part title={titled(group.id)} class={group.roll ? `sheet-rolls${scores}` : "sheet-stats"}>
      {stats.flatMap((stat) => {
        const name = titled(stat.id);
        const disclosure = {
          "aria-expanded": opened === stat.id,
          title: termsText(stat.terms),
          onClick: () => setOpened(opened === stat.id ? undefined : stat.id),
        };
        return [
          <li key={stat.id}>
            {group.roll && (
              <button
                type="button"
                class="sheet-roll"
                disabled={!onRoll}
                aria-label={`Roll ${rollName({ stat: stat.id, save })}`}
                onClick={() => onRoll?.(stat.id, save)}
              >
                {onRoll && <Icon name="dice" />}
                <span>{name}</span>
              </button>
            )}
            <button type="button" {...disclosure}>
              <span class={group.roll ? "visually-hidden" : undefined}>{name}</span>{" "}
              <Total stat={stat} group={group} />
              {stat.score !== undefined && <span class="sheet-score">{` ${stat.score}`}</span>}
            </button>
          </li>,
          opened === stat.id && (
            <li key="terms" class="sheet-terms">
              <span class="grow">
                <b>{name}:</b> {[termsText(stat.terms), ...stat.besides ?? []].join(", ")}
              </span>
              <Why of={of} field={stat.id}>History</Why>
            </li>
          ),
        ];
      })}
    </Part>
  );
}

/** An arrow says that a condition has changed it, and a star that its roll gets something more. */
function Total({ stat, group }: { stat: SheetStat; group: SheetGroup }) {
  const { rules } = useWorkspace();
  const { total, changed = 0, besides } = stat;
  const shift = changed > 0 ? "raised" : changed < 0 ? "lowered" : undefined;
  return (
    <b class={shift}>
      {group.roll && total >= 0 && "+"}
      {statText(group.id, total, rules)}
      {shift && <span role="img" aria-label={shift}>{changed > 0 ? "▴" : "▾"}</span>}
      {besides && <span role="img" aria-label={besides.join(", ")}>*</span>}
    </b>
  );
}

const RESPONSES = [
  ["resistances", "Resists"],
  ["immunities", "Immune to"],
  ["vulnerabilities", "Vulnerable to"],
] as const;

function Resistances({ sheet }: { sheet: SheetResult }) {
  return (
    <Part title="Resistances" class="sheet-resistances">
      {RESPONSES.map(([key, words]) => {
        const names = Object.entries(sheet[key] ?? {})
          .map(([name, source]) => name.replaceAll("_", " ") + (source && ` (${source})`));
        return names.length > 0 && (
          <li key={key}>
            <b>{words}</b> {names.join(", ")}
          </li>
        );
      })}
    </Part>
  );
}
