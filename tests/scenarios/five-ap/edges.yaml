name: The reach of an interrupt, a helpless defender, and nothing to act on
rules: five-ap
map: {width: 8, height: 3}
creatures:
  - {id: orc, hp: 18, at: [2, 0], initiative: 20, items: [{id: club, damage: 3, held: true}]}
  - {id: ana, player: red, hp: 20, at: [1, 0], initiative: 15, items: [key, lockpicks]}
  - {id: bo, player: blue, hp: 20, at: [4, 0], initiative: 10}
script:
  - {do: {type: set_standing, creature: bo, reaction: interrupt, answer: always}}
  - {do: {actor: orc, action: attack, target: ana}, expect: {ana: {hp: 17}, bo: {ap: 5}}}   # 2 m off
  - {do: {type: adjust, creature: bo, set: {at: [3, 0]}}}
  - {do: {actor: orc, action: attack, target: ana}, expect: {ana: {hp: 17}, bo: {ap: 3}}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: use_item, item: key}, refused: bad_target}
  - {do: {actor: ana, action: use_tool}, refused: bad_target}
  - do: {actor: ana, action: use_tool, text: scratches a mark on the wall}
    answers: {gm: [impossible]}
    expect: {ana: {ap: 5}}
  - do: {actor: ana, action: use_item, item: key, text: jangles it}
    answers: {gm: [works]}
    expect: {ana: {ap: 4}}
  - {do: {type: apply_effect, targets: [orc], name: unconscious}}
  - {do: {actor: ana, action: grapple, target: orc}, expect: {orc: {has: [grappled]}}}      # no roll
