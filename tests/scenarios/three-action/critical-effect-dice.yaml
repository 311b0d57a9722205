name: A critical hit maximises the dice of a weapon's effects
rules: three-action
settings: {critical_effects: []}
melees: [[vex, brute]]
creatures:
  - {id: vex, player: red, hp: 20, initiative: 9, items: [{id: brand, damage: 1d8, held: true, effects: [{damage: 1d6, types: [fire]}]}]}
  - {id: brute, hp: 30, initiative: 5}
script:
  - do: {actor: vex, action: attack, target: brute}
    dice: {vex: [20]}
    expect: {brute: {hp: 16}}   # 8 and 6
