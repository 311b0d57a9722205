name: Being prone, and standing up
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20, stats: {attack: 0, pd: 10}}
  - {id: orc, hp: 20, at: [0, 1], initiative: 10, stats: {attack: 0, pd: 10}}
  - {id: archer, hp: 20, at: [0, 8], initiative: 5, stats: {attack: 0},
     items: [{id: bow, damage: 1, range: 15, held: true}]}
script:
  - {do: {actor: ana, action: stand}, refused: true}
  - do: {type: apply_effect, targets: [ana], name: prone}
  - do: {actor: ana, action: attack, target: orc}
    dice: {ana: [15, 5]}
    expect: {orc: {hp: 20}}
  - do: {type: end_turn}
  - do: {actor: orc, action: attack, target: ana}
    dice: {orc: [5, 10]}
    expect: {ana: {hp: 19}}
  - do: {type: end_turn}
  - do: {actor: archer, action: attack, target: ana}
    dice: {archer: [5, 10]}
    expect: {ana: {hp: 19}}
  - do: {type: end_turn}
  - {do: {actor: ana, action: move, to: [3, 0]}, refused: out_of_range}  # crawling costs double
  - {do: {actor: ana, action: move, to: [1, 0]}, expect: {ana: {ap: 3}}}
  - {do: {actor: ana, action: stand}, expect: {ana: {ap: 3, lacks: [prone]}}}
  - {do: {actor: ana, action: move, to: [2, 0]}, expect: {ana: {ap: 3}}}
  - do: {type: apply_effect, targets: [ana], name: prone}
  - {do: {actor: ana, action: stand}, expect: {ana: {ap: 2}}}  # no movement was left
  - {do: {actor: ana, action: move, to: [5, 0]}, expect: {ana: {ap: 2}}}
  - do: {actor: ana, action: dodge, option: full}
  - do: {type: apply_effect, targets: [ana], name: prone}
  - {do: {actor: ana, action: stand}, refused: cannot_afford}
  - do: {type: give_turn, creature: ana}
  - do: {type: apply_effect, targets: [ana], name: grappled}
  - {do: {actor: ana, action: stand}, refused: cannot_move}
