name: A table's own critical effects and tiers
rules: three-action
settings:
  actions: 4
  critical_effects: [prone, bleeding]
  trivial_conditions: [muddy]
  minor_conditions: [bleeding]
  moderate_conditions: [incapacitated]
definitions:
  - {kind: condition, id: bleeding, damage: 2}
melees: [[vex, brute]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, items: [sword]}
  - {id: brute, hp: 40, initiative: 10}
script:
  - do: {actor: vex, action: maneuver, target: brute, option: rattled}
    refused: bad_request
  - do: {actor: vex, action: maneuver, target: brute}
    dice: {vex: [10]}
    expect: {brute: {has: [muddy]}, vex: {actions: 3}}
  - do: {actor: vex, action: attack, target: brute}
    dice: {vex: [20, 2]}
    expect: {brute: {hp: 32, has: [bleeding]}}
  - do: {type: end_turn}
    expect: {brute: {hp: 30}}
  - do: {type: end_turn}
    expect: {brute: {lacks: [bleeding]}}
  - do: {type: configure, settings: {critical_effects: []}}
  - do: {actor: vex, action: attack, target: brute}
    dice: {vex: [20]}
    expect: {brute: {hp: 22}}
  - do: {actor: vex, action: maneuver, target: brute}
    dice: {vex: [20]}
    answers: {vex: [incapacitated]}
  - do: {type: damage, targets: [brute], amount: 1}   # damage does not wake it
    expect: {brute: {has: [incapacitated]}}
  - do: {type: end_turn}
    expect: {turn: vex, brute: {lacks: [incapacitated]}}
  - do: {type: configure, settings: {actions: 0}}
    refused: bad_request
  - do: {type: configure, settings: {max_fp: -1}}
    refused: bad_request
  - do: {type: configure, settings: {minor_conditions: []}}
    refused: bad_request
