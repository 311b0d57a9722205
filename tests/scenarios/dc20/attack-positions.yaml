name: Flanking, cover, walls, and shooting with an enemy adjacent
rules: dc20
map: {width: 12, height: 12, cover: [[5, 8]], walls: [[8, 5]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [1, 1], initiative: 20, stats: {attack: 0},
     items: [{id: sword, damage: 2, held: true}, {id: sling, damage: 1, range: 5, held: true}]}
  - {id: bo, player: blue, hp: 10, at: [2, 2], initiative: 15}
  - {id: orc, hp: 30, at: [2, 1], initiative: 10, stats: {pd: 12}}
  - {id: crouched, hp: 30, at: [5, 9], initiative: 9, stats: {pd: 12}}
  - {id: walled, hp: 30, at: [9, 5], initiative: 8, stats: {pd: 12}}
script:
  - do: {actor: ana, action: attack, target: orc}  # side by side is not flanking
    dice: {ana: [10]}
    expect: {orc: {hp: 30}}
  - do: {type: adjust, creature: bo, set: {at: [3, 1]}}
  - do: {actor: ana, action: attack, target: orc}
    dice: {ana: [10, 10]}
    expect: {orc: {hp: 28}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: attack, target: orc, item: sling}  # DisADV, and no flanking at range
    dice: {ana: [18, 11]}
    expect: {orc: {hp: 28}}
  - do: {type: apply_effect, targets: [bo], name: unconscious}
  - do: {actor: ana, action: attack, target: orc}  # the senseless do not flank
    dice: {ana: [10, 10]}
    expect: {orc: {hp: 28}}
  - {do: {actor: ana, action: attack, target: crouched, item: sling}, refused: out_of_range}
  - do: {type: adjust, creature: ana, set: {at: [5, 5]}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: attack, target: walled, item: sling}, refused: bad_target}
  - do: {actor: ana, action: attack, target: crouched, item: sling}
    dice: {ana: [13]}
    expect: {crouched: {hp: 30}}
  - do: {actor: ana, action: attack, target: crouched, item: sling}
    dice: {ana: [14, 14]}
    expect: {crouched: {hp: 29}}
