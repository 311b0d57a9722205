name: Throws and maneuvers in the rules' own words, and shields
rules: three-action
settings: {actions: 9}
melees: [[vex, brute]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {str: 2, dex: 4}, items: [
      {id: axe, damage: 1d6, held: true}, {id: dart, damage: 1d4, types: [thrown], held: true}]}
  - {id: brute, hp: 40, initiative: 10, items: [{id: shield, held: true}]}
  - {id: guard, hp: 40, initiative: 5, items: [{id: kite_shield, held: true}]}
script:
  - {do: {actor: vex, action: attack, target: brute, option: dex}, refused: bad_request}
  - do: {actor: vex, action: attack, target: brute, option: str}   # a plain item gives no armor
    dice: {vex: [8, 1]}
    expect: {brute: {hp: 38}, vex: {holds: [axe, dart]}}
  - do: {actor: vex, action: attack, target: guard, item: dart, option: str}   # 11 against 12
    dice: {vex: [9]}
    expect: {guard: {hp: 40}, vex: {holds: [axe]}}
  - do: {actor: vex, action: attack, target: guard, option: thrown}   # any weapon, with the best
    dice: {vex: [8, 1]}
    expect: {guard: {hp: 37}, vex: {holds: []}}
  - do: {actor: vex, action: maneuver, target: brute, option: trivial}
    dice: {vex: [8]}
    expect: {brute: {has: [rattled]}}
  - do: {actor: vex, action: maneuver, target: brute, option: minor}
    dice: {vex: [8]}
    expect: {brute: {has: [dazzled]}}
