words: {stat: agility, other: might, high: 15}
stage:
  map: {width: 10, height: 6}
  creatures:
    - {id: ana, player: red, hp: 30, at: [1, 1], initiative: 20, traits: [caster], pools: {mp: 4},
       stats: {might: 2, agility: 2}, items: [{id: sword, held: true}]}
    - {id: orc, hp: 40, at: [2, 1], initiative: 15, traits: [martial], items: [{id: sword, held: true}]}
    - {id: bo, player: red, hp: 30, at: [0, 1], initiative: 10, items: [{id: bow, held: true}]}
    - {id: imp, hp: 40, at: [2, 2], initiative: 5, traits: [caster], pools: {mp: 2}}
scenes:
  attacked-in-mid-move:
    steps:
      - {do: {actor: ana, action: move, path: [[1, 2], [1, 3], [1, 4]]}, answers: {orc: [opportunity_attack]}}
  spell-duel:
    abilities: {ana: [hoarfrost]}
    steps:
      - do: {actor: ana, action: spell, option: hoarfrost, target: orc}
        dice: {imp: [6], orc: [4]}
        answers: {imp: [{choice: spell_duel, spend: 1}]}
  help-die:
    steps:
      - do: {actor: ana, action: help, ally: bo, target: orc}
      - do: {type: give_turn, creature: bo}
      - {do: {actor: bo, action: attack, target: orc}, dice: {bo: [6, 8]}, answers: {bo: [help_die]}}
  feinted-and-dodging:
    steps:
      - {do: {actor: ana, action: feint, target: orc}, dice: {orc: [3]}}
      - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [2, 12]}}
      - do: {actor: ana, action: dodge}
      - do: {type: end_turn}
      - {do: {actor: orc, action: attack, target: ana}, dice: {orc: [15, 3]}}
  leaping-and-a-ruling:
    steps:
      - do: {type: set_standing, creature: orc, answer: never}
      - {do: {actor: ana, action: jump, option: long}, dice: {ana: [10]}}
      - do: {actor: ana, action: move, option: long_jump, to: [1, 4]}
      - do: {actor: ana, action: move, option: high_jump, to: [1, 5]}
  shove:
    steps:
      - {do: {actor: ana, action: shove, target: orc}, dice: {ana: [16], orc: [5]}}
  tracking:
    steps:
      - do: {type: adjust, creature: imp, set: {hidden: true}}
      - do: {actor: ana, action: search}
      - do: {actor: ana, action: attack, target: imp}
