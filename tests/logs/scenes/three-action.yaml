words: {stat: dex, other: str, high: 15}
stage:
  melees: [[ana, orc, bo, imp]]
  creatures:
    - {id: ana, player: red, hp: 30, initiative: 20, stats: {str: 2, dex: 1}, items: [{id: sword, held: true}]}
    - {id: orc, hp: 40, initiative: 15, items: [{id: club, held: true}]}
    - {id: bo, player: red, hp: 30, initiative: 10, items: [{id: club, held: true}]}
    - {id: imp, hp: 40, initiative: 5}
scenes:
  attacked-in-mid-move:
    steps:
      - do: {actor: ana, action: move, option: leave}
        answers: {orc: [opportunity_attack], imp: [opportunity_attack]}
  readied:
    steps:
      - do: {actor: ana, action: ready, trigger: attacks, then: attack}
      - do: {type: end_turn}
      - {do: {actor: orc, action: attack, target: ana}, answers: {ana: [release_readied]}}
  helped:
    steps:
      - {do: {actor: ana, action: help, ally: bo, then: attack, target: orc}, dice: {ana: [10]}}
      - do: {type: give_turn, creature: bo}
      - {do: {actor: bo, action: attack, target: orc}, dice: {bo: [3, 9]}}
  guarded:
    steps:
      - do: {actor: ana, action: defend, target: bo}
      - do: {type: end_turn}
      - {do: {actor: orc, action: attack, target: bo}, dice: {orc: [15, 6]}}
  grappled:
    steps:
      - do: {actor: ana, action: grapple, target: orc}
      - do: {type: give_turn, creature: ana}
      - do: {actor: ana, action: sustain, target: orc}
      - do: {type: end_turn}
      - do: {actor: orc, action: move, option: escape}
  ruling:
    steps:
      - do: {actor: ana, action: improvise, text: Mock it, target: orc}
        answers: {ana: [{choice: roll, option: cha, dc: 11}, {choice: condition, option: dazzled}]}
  critical-hits:
    definitions:
      - {kind: action, id: dart, everyone: true, tags: [attack], check: {stat: dex, defence: dex}, success: [{damage: 1d6}]}
    steps:
      - do: {type: adjust, creature: ana, set: {items: [{id: brand, damage: 1d8, held: true, effects: [{damage: 1d6}]}]}}
      - {do: {actor: ana, action: dart, target: imp}, dice: {ana: [20]}}
      - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [20]}}
