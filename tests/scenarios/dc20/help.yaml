name: Help dice shrink, fit one kind of check, and are lost
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: bo, player: blue, hp: 10, at: [0, 1], initiative: 20}
  - {id: ana, player: red, hp: 10, at: [1, 1], initiative: 15, stats: {attack: 0, spell: 0},
     abilities: [ember, needling_thought], items: [{id: bow, damage: 1, range: 15, held: true}]}
  - {id: cy, player: blue, hp: 10, at: [5, 5], initiative: 12, stats: {attack: 0}}
  - {id: orc, hp: 30, at: [6, 5], initiative: 10, stats: {pd: 15, md: 15}}
  - {id: imp, hp: 30, at: [6, 1], initiative: 5, stats: {pd: 15}}
script:
  - {do: {actor: bo, action: help, ally: cy, target: orc}, refused: out_of_range}
  - {do: {actor: bo, action: help, ally: imp, target: ana}, refused: bad_target}
  - {do: {actor: bo, action: help, ally: bo, target: ana}, refused: bad_target}
  - {do: {actor: bo, action: help, target: orc}, refused: bad_target}
  - do: {actor: bo, action: help, ally: ana, target: orc}
  - do: {actor: bo, action: help, ally: ana, target: orc, option: spell}
  - do: {actor: bo, action: help, ally: ana, target: imp}
  - {do: {actor: bo, action: help, ally: ana, target: imp}, expect: {bo: {ap: 0}}}
  - do: {type: end_turn}
  - do: {actor: ana, action: attack, target: orc}  # 12 and the d8 make 20: a heavy hit
    dice: {ana: [12, 8]}
    expect: {orc: {hp: 28}}
  - do: {actor: ana, action: spell, option: needling_thought, target: orc}  # not against pd
    dice: {ana: [14]}
    expect: {orc: {hp: 28}}
  - do: {actor: ana, action: spell, option: ember, target: orc}
    dice: {ana: [9, 12, 6]}
    answers: {ana: [help_die]}
    expect: {orc: {hp: 26}}
  - do: {actor: ana, action: attack, target: imp}  # one d4 is enough, and the other is kept
    dice: {ana: [11, 13, 4]}
    answers: {ana: [help_die, pass]}
    expect: {imp: {hp: 29}, ana: {has: [helped]}}
  - {do: {type: give_turn, creature: bo}, expect: {ana: {lacks: [helped]}}}
  - do: {type: adjust, creature: bo, set: {at: [7, 5]}}
  - do: {actor: bo, action: help, ally: ana, target: orc}  # next to the target will do
  - do: {type: end_turn}
  - do: {actor: ana, action: attack, target: orc}  # a d8 again, but it cannot save a natural 1
    dice: {ana: [1, 8]}
    expect: {orc: {hp: 26}}
