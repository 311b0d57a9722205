name: Hits, heavy hits, naturals, damage reduction and extra AP
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, stats: {might: 3},
     items: [{id: sword, damage: 2, held: true}, {id: axe, damage: 3}]}
  - {id: ogre, hp: 60, at: [1, 0], initiative: 10, stats: {pd: 12, dr: 1}}
  - {id: wisp, hp: 9, at: [0, 1], initiative: 9, stats: {pd: 30, dr: 1}}
  - {id: slug, hp: 3, at: [1, 1], initiative: 8, stats: {pd: 2}}
  - {id: far, hp: 9, at: [2, 2], initiative: 7}
script:
  - {do: {actor: ana, action: attack, target: far}, refused: out_of_range}
  - {do: {actor: ana, action: attack, target: ana}, refused: bad_target}
  - {do: {actor: ana, action: attack, target: ogre, item: axe}, refused: bad_target}  # not in hand
  - {do: {actor: ogre, action: attack, target: ana}, refused: not_your_turn}
  - {do: {actor: ana, action: attack, target: ogre, advantage: 4}, refused: cannot_afford}
  - do: {actor: ana, action: attack, target: ogre}  # 11 misses
    dice: {ana: [7]}
    expect: {ogre: {hp: 60}, ana: {ap: 3}}
  - do: {actor: ana, action: attack, target: ogre}  # 12 meets it; a plain hit loses 1 to dr
    dice: {ana: [8, 19]}
    expect: {ogre: {hp: 59}}
  - do: {actor: ana, action: attack, target: ogre}  # 4 over is still plain
    dice: {ana: [19, 12, 20]}
    expect: {ogre: {hp: 58}}
  - do: {actor: ana, action: attack, target: ogre}  # 5 over: 1 more, and no dr
    dice: {ana: [19, 18, 13, 20]}
    expect: {ogre: {hp: 55}, ana: {ap: 0}}
  - {do: {actor: ana, action: attack, target: ogre}, refused: cannot_afford}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: attack, target: ogre, advantage: 1}  # 24: two 5s and a natural 20
    dice: {ana: [3, 20]}
    expect: {ogre: {hp: 49}, ana: {ap: 2}}
  - do: {actor: ana, action: attack, target: wisp, advantage: 1}  # ADV cancels the repeat
    dice: {ana: [20]}
    expect: {wisp: {hp: 5}, ana: {ap: 0}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: attack, target: slug}  # 5 beats 2, but a natural 1 misses
    dice: {ana: [1]}
    expect: {slug: {hp: 3}}
  - do: {actor: ana, action: attack, target: slug, item: unarmed}
    dice: {ana: [2, 2]}
    expect: {slug: {hp: 2}}
  - do: {actor: ana, action: attack, target: slug}
    dice: {ana: [9, 9, 9]}
    expect: {slug: {hp: 0, has: [dead], lacks: [deaths_door]}}
  - {do: {actor: ana, action: attack, target: slug}, refused: bad_target}
