name: Actions that cost more than a turn's AP
rules: five-ap
map: {width: 30, height: 1}
settings: {reactions: never}
creatures:
  - {id: bo, player: blue, hp: 20, at: [0, 0], initiative: 20,
     items: [{id: ballista, damage: 10, cost: 12, range: 10, held: true}]}
  - {id: orc, hp: 18, at: [12, 0], initiative: 10}
script:
  - {do: {actor: bo, action: finish}, refused: bad_request}
  - {do: {actor: bo, action: attack, target: orc}, expect: {bo: {ap: 0, has: [preparing]}}}
  - {do: {type: give_turn, creature: bo}}
  - {do: {actor: bo, action: speak}}                                    # free, so it is kept
  - {do: {actor: bo, action: finish}, expect: {bo: {ap: 0}, orc: {hp: 18}}}
  - {do: {type: give_turn, creature: bo}}
  - {do: {actor: bo, action: finish}, refused: out_of_range}            # range is checked now
  - {do: {type: adjust, creature: orc, set: {at: [10, 0]}}}
  - {do: {actor: bo, action: finish}, expect: {bo: {ap: 3, lacks: [preparing]}, orc: {hp: 8}}}
  - {do: {actor: bo, action: attack, target: orc}, refused: cannot_afford}
  - {do: {type: give_turn, creature: bo}}
  - {do: {actor: bo, action: attack, target: orc}}
  - {do: {type: give_turn, creature: bo}}
  - {do: {actor: bo, action: move, to: [1, 0]}, expect: {bo: {ap: 4, lacks: [preparing]}}}
