name: A foe dies at 0 hit points, unless it is a character, lingers or is spared
rules: srd5
settings: {reactions: never}
creatures:
  - {id: ana, player: red, hp: 10, initiative: 20}
  - {id: orc, hp: 5, initiative: 15}
  - {id: duke, hp: 5, initiative: 12, traits: [character]}
  - id: moss
    hp: 5
    initiative: 10
    traits: [lingers]
    features:
      - {kind: reaction, id: regrow, trigger: turn_start, automatic: true, targets: self,
         when: {unless: {of: self, suffered: [fire]}}, effects: [{heal: 3}]}
script:
  - {do: {type: damage, targets: [orc], amount: 4}, expect: {orc: {lacks: [dead]}}}
  - do: {type: damage, targets: [orc, duke, moss], amount: 5}
    expect: {orc: {has: [dead]}, duke: {has: [dying]}, moss: {has: [unconscious], lacks: [dead, dying]}}
  - {do: {actor: ana, action: attack, target: orc}, refused: bad_target}
  - {do: {type: apply_effect, targets: [orc], name: stable}, expect: {orc: {has: [dead], lacks: [stable]}}}
  - {do: {type: end_effect, creature: orc, effect: dead}, expect: {orc: {hp: 0, has: [stable, unconscious]}}}
  - {do: {type: end_turn}, dice: {duke: [10]}, expect: {turn: duke}}
  - {do: {type: end_turn}, expect: {turn: moss, moss: {hp: 3, lacks: [unconscious, dead]}}}
  - do: {type: end_turn}
  - {do: {type: damage, targets: [moss], amount: 30, types: [fire]}, expect: {moss: {lacks: [dead]}}}
  - {do: {type: give_turn, creature: moss}, expect: {moss: {hp: 0, has: [dead]}}}
