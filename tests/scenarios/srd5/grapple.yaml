name: Grappling, dragging, shoving and escaping
rules: srd5
settings: {reactions: never}
map: {width: 20, height: 14}
creatures:
  - {id: ana, player: red, hp: 20, at: [5, 5], initiative: 20}
  - {id: bo, player: blue, hp: 20, at: [0, 0], initiative: 15, items: [{id: maul, damage: 2d6, hands: 2, held: true}]}
  - {id: orc, hp: 20, at: [4, 5], initiative: 10}
  - {id: giant, hp: 90, size: huge, at: [5, 6], initiative: 5}
  - {id: ox, hp: 30, size: large, at: [1, 0], initiative: 4}
  - {id: rat, hp: 2, size: tiny, at: [9, 4], initiative: 3}
script:
  - {do: {actor: ana, action: grapple, target: giant}, refused: bad_target}
  - {do: {actor: ana, action: shove, target: giant}, refused: bad_target}
  - {do: {actor: ana, action: grapple, target: rat}, refused: out_of_range}
  - {do: {actor: ana, action: release}, refused: bad_target}
  - {do: {actor: ana, action: escape}, refused: bad_target}
  - {do: {actor: ana, action: grapple, target: orc}, dice: {ana: [10], orc: [10]}, expect: {orc: {lacks: [grappled]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: grapple, target: orc}, dice: {ana: [11], orc: [10]}, expect: {orc: {has: [grappled]}}}
  - {do: {type: set_standing, creature: orc, answer: always}}  # but dragging provokes nothing
  - {do: {actor: ana, action: move, to: [9, 5]}, refused: out_of_range}
  - {do: {actor: ana, action: move, to: [8, 5]}, expect: {ana: {movement: 0}, orc: {at: [7, 5], has: [grappled]}}}
  - {do: {type: give_turn, creature: orc}, expect: {orc: {movement: 0}}}
  - {do: {actor: orc, action: escape}, dice: {orc: [10], ana: [10]}, expect: {orc: {has: [grappled]}}}
  - {do: {type: give_turn, creature: orc}}
  - {do: {actor: orc, action: escape}, dice: {orc: [11], ana: [10]}, expect: {orc: {lacks: [grappled], movement: 30}}}
  - {do: {type: apply_effect, targets: [orc], name: grappled, source: ana}}
  - {do: {actor: ana, action: release}, expect: {orc: {lacks: [grappled]}}}
  - {do: {type: apply_effect, targets: [orc], name: grappled, source: ana}}
  - {do: {type: give_turn, creature: orc}}
  - do: {actor: orc, action: shove, option: push, target: ana}
    dice: {orc: [11], ana: [10]}
    expect: {ana: {at: [9, 5], lacks: [prone]}, orc: {lacks: [grappled]}}
  - {do: {type: apply_effect, targets: [rat], name: grappled, source: ana}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: move, to: [15, 5]}, expect: {rat: {at: [14, 5], has: [grappled]}}}
  - {do: {type: apply_effect, targets: [ana], name: poisoned}, expect: {rat: {has: [grappled]}}}
  - {do: {type: apply_effect, targets: [ana], name: incapacitated}, expect: {rat: {lacks: [grappled]}}}
  - {do: {type: give_turn, creature: bo}}
  - {do: {actor: bo, action: grapple, target: ox}, refused: forbidden}  # no hand is free
  - {do: {actor: bo, action: shove, target: ox}, dice: {bo: [10], ox: [10]}, expect: {ox: {lacks: [prone]}}}
  - {do: {type: give_turn, creature: bo}}
  - {do: {actor: bo, action: shove, target: ox}, dice: {bo: [11], ox: [10]}, expect: {ox: {has: [prone], at: [1, 0]}}}
