name: Grappling, escaping and letting go
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 10, at: [4, 4], initiative: 20, stats: {athletics: 3},
     items: [{id: sword, damage: 2, held: true}]}
  - {id: orc, hp: 10, at: [5, 4], initiative: 10, stats: {acrobatics: 2}}
  - {id: imp, hp: 10, at: [4, 3], size: small, initiative: 9}
  - {id: ogre, hp: 10, at: [2, 3], size: large, initiative: 8}
  - {id: giant, hp: 10, at: [4, 5], size: huge, initiative: 7}
script:
  - {do: {actor: ana, action: grapple, target: giant}, refused: bad_target}
  - {do: {actor: ana, action: escape}, refused: bad_target}
  - {do: {actor: ana, action: release}, refused: bad_target}
  - do: {actor: ana, action: grapple, target: ogre}  # one size smaller
    dice: {ana: [18, 7], ogre: [10]}
    expect: {ogre: {lacks: [grappled]}}
  - do: {actor: ana, action: grapple, target: imp}  # larger, which cancels the repeat
    dice: {ana: [8], imp: [10]}
    expect: {imp: {has: [grappled]}}
  - {do: {actor: ana, action: grapple, target: orc}, refused: forbidden}  # no hand is free
  - {do: {actor: ana, action: release}, expect: {imp: {lacks: [grappled]}, ana: {ap: 2}}}
  - do: {actor: ana, action: grapple, target: orc}  # 4 is less than 21, but the orc's 1 is natural
    dice: {ana: [2, 3, 4], orc: [1]}
    expect: {orc: {has: [grappled]}}
  - do: {type: end_turn}
  - {do: {actor: orc, action: move, to: [6, 4]}, refused: cannot_move}
  - do: {actor: orc, action: escape}  # a tie changes nothing
    dice: {orc: [11], ana: [10]}
    expect: {orc: {has: [grappled], ap: 3}}
  - do: {actor: orc, action: escape}
    dice: {orc: [12, 13], ana: [10]}
    expect: {orc: {lacks: [grappled]}}
  - do: {actor: orc, action: grapple, target: ana}
    dice: {orc: [19], ana: [5]}
    expect: {ana: {has: [grappled]}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: shove, target: orc}  # pushed apart
    dice: {ana: [10], orc: [8]}
    expect: {orc: {at: [6, 4]}, ana: {lacks: [grappled]}}
  - do: {type: give_turn, creature: imp}
  - do: {actor: imp, action: grapple, target: ana}
    dice: {imp: [19, 19], ana: [5]}
  - do: {type: damage, targets: [imp], amount: 10}
    expect: {ana: {lacks: [grappled]}}
  - do: {type: give_turn, creature: ana}
  - do: {type: apply_effect, targets: [ana], name: grappled}
  - {do: {actor: ana, action: escape}, dice: {ana: [7]}, expect: {ana: {lacks: [grappled]}}}
