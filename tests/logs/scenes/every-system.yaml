# Scenes that are played in each system, on the stage that the system's own file sets.
# $stat, $other and $high stand for that file's `words`.
definitions:
  - {kind: reaction, id: ward, trigger: damaged, targets: self, effects: [{reduce: 1d4}]}
  - {kind: reaction, id: thorns, trigger: damaged, range: 2, effects: [{damage: 1d6+2}]}
  - {kind: action, id: zap, range: 2, effects: [{damage: 1d6+3}]}
  - {kind: action, id: wrestle, check: {stat: $stat, against: [$stat, $other]},
     success: [{damage: 4}, {condition: sore, rounds: 2}]}
  - {kind: action, id: firepot, targets: enemy, range: 2, area: 1, uses: 2, check: {save: $stat, dc: 12},
     success: [{damage: 2d6, types: [fire]}, {condition: burning, rounds: 2}],
     failure: [{damage: 2d6, types: [fire], half: true}]}
  - {kind: action, id: sweep, targets: enemy, area: 1, tags: [attack], check: {stat: $stat, dc: 8},
     success: [{damage: 5}]}
  - {kind: action, id: frostfire, range: 2,
     effects: [{damage: 1d6+2, types: [fire]}, {damage: 1d4+2, types: [cold]}, {to: self, temp_hp: 2}]}
  - {kind: condition, id: burning, damage: 2, until: [healed]}
scenes:
  area-with-saves:
    abilities: {ana: [firepot], orc: [ward], imp: [ward]}
    steps:
      - do: {actor: ana, action: firepot, target: orc}
        dice: {orc: [5], imp: [$high]}
        answers: {orc: [ward], imp: [ward]}
  area-attack:
    abilities: {ana: [sweep], orc: [ward], imp: [ward]}
    steps:
      - {do: {actor: ana, action: sweep, target: orc}, answers: {imp: [ward]}}
  area-with-server-dice:
    typed: []
    abilities: {ana: [blast], orc: [shell], imp: [shell]}
    definitions:
      - {kind: action, id: blast, targets: enemy, range: 2, area: 1, effects: [{damage: 2d6+3}]}
      - {kind: reaction, id: shell, trigger: damaged, targets: self, effects: [{reduce: 2}]}
    steps:
      - {do: {actor: ana, action: blast, target: orc}, answers: {orc: [shell], imp: [shell]}}
  two-damage-entries:
    abilities: {ana: [frostfire], orc: [ward]}
    steps:
      - {do: {actor: ana, action: frostfire, target: orc}, answers: {orc: [ward]}}
  defenders-choice:
    abilities: {ana: [wrestle]}
    steps:
      - {do: {actor: ana, action: wrestle, target: orc}, dice: {orc: [3]}, answers: {orc: [$other]}}
  reaction-to-a-reaction:
    abilities: {ana: [zap, ward], orc: [thorns]}
    steps:
      - {do: {actor: ana, action: zap, target: orc}, answers: {orc: [thorns], ana: [ward]}}
  changed-in-mid-pause:
    typed: [gm]
    abilities: {ana: [zap], orc: [ward]}
    steps:
      - do: {actor: ana, action: zap, target: orc}
        meanwhile:
          - {type: adjust, creature: orc, set: {hp: 25}}
          - {type: add, creatures: [{id: wolf, hp: 9, initiative: 1}]}
          - {type: apply_effect, targets: [bo], name: blessed, rounds: 3}
        answers: {orc: [ward]}
  overridden:
    abilities: {ana: [zap], orc: [ward]}
    steps:
      - do: {actor: ana, action: zap, target: orc}
      - {do: {type: override, total: 9, reason: A cocked die}, answers: {orc: [ward]}}
