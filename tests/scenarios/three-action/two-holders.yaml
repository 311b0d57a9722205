name: Joining a grapple, escaping two holders, and a load that is too heavy
rules: three-action
melees: [[vex, wren, ogre]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {str: 4, capacity: 180}}
  - {id: wren, player: blue, hp: 30, initiative: 15}
  - {id: ogre, hp: 40, size: large, initiative: 10, stats: {str: 2}}
script:
  - do: {actor: vex, action: move, option: join}
    refused: bad_target
  - do: {actor: vex, action: grapple, target: ogre}
    dice: {vex: [8]}
  - do: {actor: vex, action: move, option: join}
    refused: bad_target
  - do: {type: end_turn}
  - do: {actor: wren, action: move, option: join, target: ogre}   # a fumble, as in any maneuver
    dice: {wren: [2], ogre: [8, 2]}
    answers: {ogre: [opportunity_attack]}
    expect: {wren: {hp: 27}}
  - do: {actor: wren, action: move, option: join, target: vex}
    dice: {wren: [12]}
  - do: {type: end_turn}
  - do: {actor: ogre, action: move, option: escape, target: wren}
    dice: {ogre: [8]}
    expect: {ogre: {has: [immobilized]}}
  - do: {actor: ogre, action: move, option: escape}               # 13 against Vex's 14
    dice: {ogre: [11]}
    expect: {ogre: {has: [immobilized]}}
  - do: {type: end_turn}
  - do: {actor: vex, action: move, option: leave}                 # 300 kg against 180
    expect: {vex: {melee: []}, ogre: {melee: [wren], lacks: [immobilized]}}
  - do: {type: adjust, creature: vex, set: {items: [{id: anvil, weight: 181}]}}
  - do: {actor: vex, action: move, target: ogre}
    refused: cannot_move
  - do: {type: adjust, creature: vex, set: {stats: {capacity: 181}}}
  - do: {actor: vex, action: move, target: ogre}
    expect: {vex: {melee: [ogre, wren]}}
  - do: {type: give_turn, creature: wren}
  - {do: {actor: wren, action: grapple, target: ogre}, dice: {wren: [12]}}
  - do: {actor: wren, action: move, option: leave}                # by default, one size larger
    expect: {wren: {melee: [ogre]}, vex: {melee: []}}
  - do: {type: set_melees, melees: []}
  - do: {actor: wren, action: grapple, target: vex, force: true}  # a hold from afar
    dice: {wren: [14]}
  - do: {actor: wren, action: move, target: vex, force: true}
    expect: {wren: {melee: [vex]}, vex: {melee: [wren]}}
  - do: {actor: wren, action: grapple, target: wren, force: true}
    refused: bad_target
