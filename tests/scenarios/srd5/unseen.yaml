name: Not seeing is disadvantage and not being seen is advantage, and neither stacks
rules: srd5
map: {width: 12, height: 12}
settings: {reactions: never}
definitions:
  - {kind: action, id: jab, everyone: true, cost: 0, tags: [attack, weapon], reach: 1, increment: 4, range: 8,
     check: {bonus: 0, defence: ac}, success: [{damage: 1d4}]}
  - {kind: condition, id: outlined, immunities: [invisible]}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20}
  - {id: orc, hp: 50, at: [3, 0], initiative: 10, conditions: [invisible]}
script:
  - {do: &jab {actor: ana, action: jab, target: orc}, dice: {ana: [15, 9]}, expect: {orc: {hp: 50}}}
  - do: {type: adjust, creature: ana, set: {stats: {truesight: 2}}}
  - {do: *jab, dice: {ana: [15, 9]}, expect: {orc: {hp: 50}}}
  - do: {type: adjust, creature: ana, set: {stats: {truesight: 3}}}
  - {do: *jab, dice: {ana: [15, 1]}, expect: {orc: {hp: 49}}}
  - do: {type: apply_effect, targets: [ana], name: blinded}
  - {do: *jab, dice: {ana: [15, 9]}, expect: {orc: {hp: 49}}}
  - do: {type: adjust, creature: ana, set: {stats: {truesight: 0, blindsight: 3}}}
  - {do: *jab, dice: {ana: [15, 1]}, expect: {orc: {hp: 48}}}
  - do: {type: adjust, creature: ana, set: {stats: {blindsight: 0}}}
  - do: {type: apply_effect, targets: [ana], name: poisoned}
  - {do: *jab, dice: {ana: [15, 12, 1]}, expect: {orc: {hp: 47}}}
  # One advantage cancels both disadvantages.
  - do: {type: apply_effect, targets: [orc], name: blinded}
  - {do: *jab, dice: {ana: [15, 1]}, expect: {orc: {hp: 46}}}
  - do: {type: end_effect, creature: orc, effect: blinded}
  - do: {type: end_effect, creature: ana, effect: blinded}
  - do: {type: give_turn, creature: orc}
  - {do: &back {actor: orc, action: jab, target: ana}, dice: {orc: [2, 10, 1]}, expect: {ana: {hp: 19}}}
  - do: {type: apply_effect, targets: [orc], name: outlined}
  - {do: *back, dice: {orc: [2]}, expect: {ana: {hp: 19}}}
