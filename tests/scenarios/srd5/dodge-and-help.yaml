name: Dodging, helping, first aid and waking a sleeper
rules: srd5
settings: {reactions: never}
map: {width: 10, height: 6}
definitions:
  - {kind: action, id: jab, everyone: true, cost: 0, tags: [attack, weapon, melee], check: {bonus: 0, defence: ac}, success: [{damage: 1}]}
  - {kind: action, id: flame, everyone: true, cost: 0, check: {save: dex, dc: 10}, success: [{damage: 1}]}
creatures:
  - {id: ana, player: red, hp: 20, at: [1, 1], initiative: 20}
  - {id: bo, player: blue, hp: 20, at: [1, 2], initiative: 15}
  - {id: orc, hp: 20, at: [2, 1], initiative: 10}
  - {id: imp, hp: 20, at: [8, 1], initiative: 5}
script:
  - {do: {actor: ana, action: dodge}}
  - {do: {type: give_turn, creature: orc}}
  - {do: {actor: orc, action: jab, target: ana}, dice: {orc: [15, 9]}, expect: {ana: {hp: 20}}}
  - {do: {actor: orc, action: flame, target: ana}, dice: {ana: [2, 10]}, expect: {ana: {hp: 20}}}
  - {do: {type: apply_effect, targets: [orc], name: invisible}}  # no disadvantage to cancel this
  - {do: {actor: orc, action: jab, target: ana}, dice: {orc: [15, 9]}, expect: {ana: {hp: 19}}}
  - {do: {type: end_effect, creature: orc, effect: invisible}}
  - {do: {type: apply_effect, targets: [ana], name: grappled}, expect: {ana: {lacks: [dodging]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: dodge}, refused: cannot_move}
  - {do: {actor: ana, action: help, target: imp}, refused: out_of_range}
  - {do: {actor: ana, action: help, target: orc}}
  - {do: {actor: ana, action: jab, target: orc}, dice: {ana: [9]}}  # not for the helper
  - {do: {type: end_turn}}
  - {do: {actor: bo, action: jab, target: orc}, dice: {bo: [2, 10]}, expect: {orc: {hp: 19}}}
  - {do: {actor: bo, action: jab, target: orc}, dice: {bo: [2]}}
  - {do: {actor: bo, action: help, target: ana}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: jab, target: orc}, dice: {ana: [9]}}  # an attack is no check
  - {do: {actor: ana, action: escape}, dice: {ana: [2, 10]}, expect: {ana: {lacks: [grappled, helped]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {type: apply_effect, targets: [bo], name: unconscious}}
  - {do: {actor: ana, action: wake, target: bo}, refused: bad_target}
  - {do: {actor: ana, action: stabilize, target: bo}, refused: bad_target}
  - {do: {type: apply_effect, targets: [bo], name: unconscious, until: [damaged]}}
  - {do: {actor: ana, action: wake, target: bo}, expect: {bo: {lacks: [unconscious]}, ana: {action: 0}}}
  - {do: {type: damage, targets: [bo], amount: 20}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: stabilize, target: bo}, dice: {ana: [9]}, expect: {bo: {lacks: [stable]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: stabilize, target: bo}, dice: {ana: [10]}, expect: {bo: {has: [stable], hp: 0}}}
