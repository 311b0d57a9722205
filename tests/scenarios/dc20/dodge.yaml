name: Dodging once, and in full
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20, stats: {pd: 10, md: 10}}
  - {id: orc, hp: 10, at: [1, 0], initiative: 10, stats: {attack: 0, spell: 0},
     abilities: [needling_thought]}
script:
  - {do: {actor: ana, action: dodge}, expect: {ana: {ap: 3, has: [dodging]}}}
  - do: {type: end_turn}
  - do: {actor: orc, action: shove, target: ana}  # neither an attack nor a spell
    dice: {orc: [5], ana: [10]}
    expect: {ana: {has: [dodging]}}
  - do: {actor: orc, action: attack, target: ana}
    dice: {orc: [14, 5]}
    expect: {ana: {hp: 20, lacks: [dodging]}}
  - do: {actor: orc, action: spell, target: ana}
    dice: {orc: [14]}
    expect: {ana: {hp: 19}}
  - do: {type: end_turn}
  - {do: {actor: ana, action: dodge, option: full}, expect: {ana: {ap: 2}}}
  - do: {actor: ana, action: dodge}
  - {do: {actor: ana, action: dodge, option: full}, refused: cannot_afford}
  - do: {type: end_turn}
  - {do: {actor: orc, action: attack, target: ana}, dice: {orc: [14, 5]}}
  - do: {actor: orc, action: spell, target: ana}
    dice: {orc: [14, 5]}
    expect: {ana: {hp: 19, has: [fully_dodging]}}
  - {do: {type: end_turn}, expect: {ana: {lacks: [dodging, fully_dodging]}}}
