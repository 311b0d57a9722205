name: Held by two, and hampered only against others
rules: five-ap
map: {width: 8, height: 8}
settings: {reactions: never}
creatures:
  - {id: ana, hp: 20, at: [0, 0], initiative: 20, side: party}
  - {id: bo, hp: 20, at: [0, 1], initiative: 15, side: party}
  - {id: orc, hp: 18, at: [1, 0], initiative: 10, items: [{id: club, damage: 1d6, held: true}]}
script:
  - do: {actor: ana, action: grapple, target: orc}
    dice: {ana: [20], orc: [1]}
  - do: {actor: ana, action: grapple, target: orc}
    refused: bad_target
  - do: {type: end_turn}
  - do: {actor: bo, action: grapple, target: orc}   # resisting is not hampered: one die
    dice: {bo: [20], orc: [1]}
  - do: {type: end_turn}
  - do: {actor: orc, action: attack, target: ana}   # at a grappler: one die
    dice: {orc: [5]}
    expect: {ana: {hp: 15}}
  - do: {actor: orc, action: escape, target: bo}    # from the one named, not the first
    dice: {orc: [20], bo: [1]}
    expect: {orc: {has: [grappled]}}
  - do: {actor: orc, action: attack, target: bo}    # no longer a grappler: the worse of two
    dice: {orc: [5, 2]}
    expect: {bo: {hp: 18}}
  - do: {actor: orc, action: move, to: [7, 7]}
    refused: cannot_move
