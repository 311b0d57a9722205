name: An item or an object may be left out, and an escaper may pick its stat
rules: five-ap
map: {width: 8, height: 8}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20, items: [{id: key}, {id: vial}]}
  - {id: bo, player: blue, hp: 10, max_hp: 20, at: [0, 1], initiative: 15}
  - {id: orc, hp: 18, at: [1, 0], initiative: 10, stats: {power: 5},
     items: [{id: axe, damage: 2d4, held: true}]}
script:
  - {do: {actor: ana, action: use_item, ally: bo}, expect: {bo: {hp: 15}}}   # the vial, not the key
  - {do: {actor: ana, action: interact, item: axe}, refused: bad_target}     # the orc has it
  - {do: {actor: ana, action: disarm, target: orc}, dice: {ana: [20], orc: [1]}}
  - {do: {actor: ana, action: interact, item: axe}, expect: {ana: {holds: [axe], ap: 0}}}
  - do: {type: end_turn}
  - {do: {actor: bo, action: use_item, text: lights a match}, expect: {bo: {ap: 4}}}
  - {do: {actor: bo, action: grapple, target: orc}, dice: {bo: [20], orc: [1]}}
  - do: {type: end_turn}
  - do: {actor: orc, action: escape, option: agility}
    dice: {orc: [10], bo: [12]}
    expect: {orc: {has: [grappled]}}
  - do: {actor: orc, action: escape}
    dice: {orc: [10], bo: [12]}
    expect: {orc: {lacks: [grappled]}}
