name: Hit dice are spent after a short rest, and half return after a long one
rules: srd5
creatures:
  - {id: ana, player: red, hp: 1, max_hp: 40, initiative: 20, pools: {slot_1: 0},
     stats: {level: 5, con: 14, hit_die: 10, max_slot_1: 2}}
  - {id: orc, hp: 5, initiative: 10}
script:
  - {do: &spend {actor: ana, action: spend_hit_die}, refused: forbidden, expect: {ana: {hit_dice: 5}}}
  - do: {type: end_fight}
  - {do: *spend, refused: forbidden}
  - {do: {type: rest, short: true}, expect: {ana: {hp: 1, slot_1: 0}}}
  - {do: *spend, dice: {ana: [10]}, expect: {ana: {hp: 13, hit_dice: 4}}}
  - do: {type: damage, targets: [ana], amount: 1}
  - {do: *spend, refused: forbidden}
  - do: {type: rest, short: true}
  - do: {type: adjust, creature: ana, set: {pools: {hit_dice: 1}}}
  - {do: *spend, dice: {ana: [1]}, expect: {ana: {hp: 15, hit_dice: 0}}}
  - {do: *spend, refused: cannot_afford}
  - {do: {type: rest}, expect: {ana: {hp: 40, hit_dice: 2, slot_1: 2}}}
  - do: {type: rest}
  - {do: {type: rest}, expect: {ana: {hit_dice: 5}}}
