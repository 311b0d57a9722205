name: Conditions stack on a check, and cancel one for one
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, stats: {attack: 0}}
  - {id: orc, hp: 20, at: [1, 0], initiative: 10, stats: {pd: 10}}
script:
  - do: {type: apply_effect, targets: [orc], name: exposed}
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [2, 10]}, expect: {orc: {hp: 19}}}
  - do: {type: give_turn, creature: ana}
  - do: {type: apply_effect, targets: [ana], name: hindered}
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [10]}, expect: {orc: {hp: 18}}}
  - do: {type: give_turn, creature: ana}
  - do: {type: apply_effect, targets: [ana], name: impaired}
  - do: {type: apply_effect, targets: [orc], name: unseen}
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [12, 12, 9]}, expect: {orc: {hp: 18}}}
  - {do: {actor: ana, action: jump}, dice: {ana: [12, 9]}, expect: {ana: {lacks: [leaping]}}}
  - {do: {actor: ana, action: medicine}, dice: {ana: [15]}, expect: {ana: {temp_hp: 1}}}
  - do: {type: end_turn}
  - do: {actor: orc, action: attack, target: ana}  # unseen
    dice: {orc: [2, 10]}
    expect: {ana: {temp_hp: 0}}
