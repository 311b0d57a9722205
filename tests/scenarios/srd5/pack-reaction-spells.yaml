# Two casters, each with +7 to hit and a DC of 15. Reactions are plenty, to fit in one turn.
rules: srd5
definitions:
  - kind: creature
    id: caster
    hp: 100
    stats: {level: 5, int: 18, max_slot_1: 9, max_slot_3: 9, max_slot_4: 9}
    features: [{kind: pool, id: action, max: 30}, {kind: pool, id: reaction, max: 30}]
    abilities: [fire_bolt, magic_missile, inflict_wounds, shield, counterspell, hellish_rebuke]
map: {width: 4, height: 4}
creatures:
  - {like: caster, name: Hag, at: [0, 0], initiative: 20}
  - {like: caster, name: Ana, player: red, at: [1, 0], initiative: 10}
script:
  # Shield turns a 14, lasts, and does not turn a 15.
  - do: {actor: hag, action: inflict_wounds, target: ana}
    dice: {hag: [7]}
    answers: {ana: [shield]}
    expect: {ana: {hp: 100, slot_1: 8, reaction: 29}}
  - do: {actor: hag, action: inflict_wounds, target: ana}
    dice: {hag: [8, 1, 1, 8]}
    expect: {ana: {hp: 90}}
  - do: {type: end_turn}
    expect: {ana: {lacks: [shielded]}}

  - do: {actor: ana, action: magic_missile, targets: [hag, hag, hag]}
    answers: {hag: [shield]}
    expect: {hag: {hp: 100, has: [shielded]}, ana: {slot_1: 7}}

  # Counterspell needs no roll up to its slot's level, and above that a check against 10 + the level.
  - do: {actor: ana, action: inflict_wounds, target: hag, values: {slot: 3}}
    answers: {hag: [counterspell]}
    expect: {hag: {slot_3: 8}, ana: {slot_3: 8}}
  - do: {actor: ana, action: inflict_wounds, target: hag, values: {slot: 4}}
    answers: {hag: [{choice: counterspell, values: {slot: 4}}]}
    expect: {hag: {slot_3: 8, slot_4: 8}}
  - do: {actor: ana, action: inflict_wounds, target: hag, values: {slot: 4}}
    answers: {hag: [counterspell]}
    dice: {hag: [10]}
    expect: {hag: {hp: 100, slot_3: 7}}
  - do: {actor: ana, action: inflict_wounds, target: hag, values: {slot: 4}}
    answers: {hag: [counterspell]}
    dice: {hag: [9], ana: [8, 1, 1, 1, 1, 1, 5]}
    expect: {hag: {hp: 90}}

  # It can be countered in its turn.
  - do: {actor: ana, action: inflict_wounds, target: hag}
    answers: {hag: [counterspell], ana: [counterspell]}
    dice: {ana: [8, 1, 1, 8]}
    expect: {hag: {hp: 80, slot_3: 5}, ana: {slot_3: 7}}

  - do: {actor: ana, action: inflict_wounds, target: hag}
    answers: {hag: [{choice: hellish_rebuke, values: {slot: 3}}]}
    dice: {ana: [8, 1, 1, 8, 14], hag: [10, 5, 3, 2]}
    expect: {hag: {hp: 70}, ana: {hp: 70}}
