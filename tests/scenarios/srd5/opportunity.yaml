name: What provokes an opportunity attack, and what does not
rules: srd5
map: {width: 20, height: 12}
creatures:
  - id: ana
    player: red
    hp: 40
    at: [5, 5]
    initiative: 20
    items: [{id: pike, damage: 1d10, reach: 2, hands: 2, held: true}]
    features: [{kind: action, id: blink, targets: self, cost: 0, effects: [{to: self, teleport: 6}]}]
  - id: beast
    hp: 40
    at: [4, 5]
    initiative: 10
    features:
      - {kind: action, id: spit, tags: [attack, weapon, ranged], range: 6, check: {bonus: 0, defence: ac}, success: [{damage: 9}]}
      - {kind: action, id: bite, tags: [attack, weapon, melee], check: {bonus: 0, defence: ac}, success: [{damage: 2}]}
      - {kind: action, id: tail, tags: [attack, weapon, melee], range: 2, check: {bonus: 0, defence: ac}, success: [{damage: 1}, {condition: prone}]}
      - {kind: action, id: multiattack, routines: [[bite, tail]]}
      - {kind: action, id: gust, cost: 0, success: [{push: 3}]}
  - {id: owl, hp: 5, at: [5, 4], initiative: 5, traits: [flyby], stats: {fly: 60}}
script:
  - {do: {type: set_standing, creature: owl, answer: never}}
  - {do: {type: set_standing, creature: beast, answer: always}}
  - {do: {actor: ana, action: move, to: [5, 6]}, expect: {beast: {reaction: 1}}}  # still in reach
  - do: {actor: ana, action: move, to: [6, 6]}
    dice: {beast: [10]}
    expect: {ana: {hp: 38}, beast: {reaction: 0, action: 1}}
  - {do: {actor: ana, action: move, path: [[7, 6], [6, 6], [5, 6]]}}  # one reaction a round
  - {do: {type: adjust, creature: beast, set: {pools: {reaction: 1}}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: disengage}, expect: {ana: {action: 0}}}
  - {do: {actor: ana, action: disengage}, refused: cannot_afford}
  - {do: {actor: ana, action: move, path: [[6, 6], [7, 6], [6, 6], [5, 6]]}, expect: {beast: {reaction: 1}}}
  - {do: {type: give_turn, creature: ana}, expect: {ana: {lacks: [disengaged]}}}
  - {do: {actor: ana, action: blink, to: [9, 6]}}
  - {do: {actor: ana, action: blink, to: [5, 6]}}
  - {do: {type: apply_effect, targets: [beast], name: blinded}}
  - {do: {actor: ana, action: move, path: [[6, 6], [5, 6]]}, expect: {beast: {reaction: 1}}}
  - {do: {type: end_effect, creature: beast, effect: blinded}}
  - {do: {type: set_standing, creature: beast, answer: ask}}
  - {do: {type: give_turn, creature: ana}}
  - do: {actor: ana, action: move, path: [[6, 6], [7, 6], [8, 6], [9, 6], [10, 6]]}
    answers: {beast: [pass, {choice: opportunity_attack, option: tail}]}
    dice: {beast: [10]}
    expect: {ana: {hp: 37, has: [prone], at: [8, 6], movement: 5}}  # it crawls on as far as it can
  - {do: {type: end_effect, creature: ana, effect: prone}}
  - {do: {type: adjust, creature: ana, set: {at: [5, 5]}}}
  - {do: {type: set_standing, creature: ana, answer: always}}
  - {do: {type: give_turn, creature: owl}}
  - {do: {actor: owl, action: move, to: [5, 0]}, expect: {ana: {reaction: 1}}}
  - {do: {type: give_turn, creature: beast}}
  - {do: {actor: beast, action: gust, target: ana}, expect: {ana: {at: [8, 5]}, beast: {reaction: 1}}}
  - {do: {actor: beast, action: move, path: [[5, 5], [6, 5], [7, 5], [6, 5]]}, expect: {ana: {reaction: 1}}}
  - {do: {type: adjust, creature: beast, set: {hp: 4}}}
  - do: {actor: beast, action: move, to: [4, 5]}
    dice: {ana: [15, 4]}
    expect: {beast: {hp: 0, at: [6, 5]}}
