# Numbers that are copied from a character sheet already hold the shield and the modifier.
rules: srd5
creatures:
  - {id: ana, player: red, hp: 20, initiative: 20, stats: {Strength: 16, Armor Class: 18},
     items: [{id: axe, damage: 1d8+3, held: true}, {id: shield, held: true}, {id: brand, damage: 1d8+1d4}]}
  - {id: orc, hp: 50, initiative: 10, stats: {ac: 15}}
script:
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [10, 4]}, expect: {orc: {hp: 43}}}
  - do: {type: end_turn}
  - {do: {actor: orc, action: attack, target: ana}, dice: {orc: [15]}, expect: {ana: {hp: 20}}}
  - do: {type: end_turn}
  - {do: {actor: ana, action: attack, target: orc, item: brand}, dice: {ana: [10, 4, 1]}, expect: {orc: {hp: 35}}}
  - do: {type: end_turn}
  - {do: {actor: orc, action: attack, target: ana}, dice: {orc: [16]}, expect: {ana: {hp: 19}}}
