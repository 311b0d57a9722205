name: Coming into sight ends hiding
rules: dc20
map: {width: 10, height: 6, walls: [[3, 0], [3, 1], [3, 2]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [2, 2], initiative: 20}
  - {id: orc, hp: 10, at: [6, 0], initiative: 10}
script:
  - do: {actor: ana, action: hide}
    dice: {ana: [12]}
  - do: {actor: ana, action: move, to: [6, 1]}   # bare floor, next to the orc
  - do: {type: end_turn}
  - do: {actor: orc, action: attack, target: ana}
    dice: {orc: [12]}
    expect: {ana: {hp: 9}}
