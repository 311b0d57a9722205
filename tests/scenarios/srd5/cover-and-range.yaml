name: Cover, long range and a foe close by make an attack harder
rules: srd5
map: {width: 12, height: 12, cover: [[0, 2]]}
settings: {reactions: never}
definitions:
  - {kind: action, id: jab, everyone: true, cost: 0, tags: [attack, weapon], reach: 1, increment: 4, range: 8,
     check: {bonus: 0, defence: ac}, success: [{damage: 1d4}]}
  - {kind: action, id: zap, everyone: true, cost: 0, range: 9, check: {save: dex, dc: 12}, success: [{damage: 1}]}
  - {kind: action, id: glow, everyone: true, cost: 0, range: 9, tags: [ignores_cover], check: {save: dex, dc: 12},
     success: [{damage: 1}]}
  - {kind: action, id: burst, everyone: true, cost: 0, range: 9, area: 1, check: {save: dex, dc: 12}, success: [{damage: 1}]}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20}
  - {id: bo, player: blue, hp: 20, at: [9, 9], initiative: 15}
  - {id: orc, hp: 50, at: [4, 0], initiative: 10}
  - {id: rat, hp: 50, at: [9, 0], initiative: 5}
script:
  - {do: &jab {actor: ana, action: jab, target: orc}, dice: {ana: [10, 1]}, expect: {orc: {hp: 49}}}
  - do: {type: adjust, creature: orc, set: {at: [5, 0]}}
  - {do: *jab, dice: {ana: [20, 9]}, expect: {orc: {hp: 49}}}
  - do: {type: adjust, creature: orc, set: {at: [4, 0]}}
  - do: {type: adjust, creature: rat, set: {at: [1, 1]}}
  - {do: *jab, dice: {ana: [9, 20]}, expect: {orc: {hp: 49}}}
  - {do: {actor: ana, action: jab, target: rat}, dice: {ana: [10, 1]}, expect: {rat: {hp: 49}}}
  - do: {type: apply_effect, targets: [rat], name: incapacitated}
  - {do: *jab, dice: {ana: [10, 1]}, expect: {orc: {hp: 48}}}
  - do: {type: remove, creature: rat}
  # A creature between
  - do: {type: adjust, creature: bo, set: {at: [2, 0]}}
  - {do: *jab, dice: {ana: [11]}, expect: {orc: {hp: 48}}}
  - {do: *jab, dice: {ana: [12, 1]}, expect: {orc: {hp: 47}}}
  - {do: &zap {actor: ana, action: zap, target: orc}, dice: {orc: [10]}, expect: {orc: {hp: 47}}}
  - {do: {actor: ana, action: burst, to: [5, 0]}, dice: {orc: [11]}, expect: {orc: {hp: 46}}}
  - do: {type: configure, settings: {creatures_give_cover: false}}
  - {do: *jab, dice: {ana: [10, 1]}, expect: {orc: {hp: 45}}}
  # A cover cell, which counts for an area only from the point where that bursts
  - do: {type: adjust, creature: orc, set: {at: [0, 3]}}
  - {do: *jab, dice: {ana: [11]}, expect: {orc: {hp: 45}}}
  - {do: *zap, dice: {orc: [10]}, expect: {orc: {hp: 45}}}
  - {do: *zap, dice: {orc: [9]}, expect: {orc: {hp: 44}}}
  - {do: {actor: ana, action: glow, target: orc}, dice: {orc: [11]}, expect: {orc: {hp: 43}}}
  - {do: {actor: ana, action: burst, to: [0, 4]}, dice: {orc: [11]}, expect: {orc: {hp: 42}}}
  # Only the best cover counts.
  - do: {type: apply_effect, targets: [orc], name: three-quarters cover}
  - {do: *jab, dice: {ana: [14]}, expect: {orc: {hp: 42}}}
  - {do: *jab, dice: {ana: [15, 1]}, expect: {orc: {hp: 41}}}
  - {do: *zap, dice: {orc: [7]}, expect: {orc: {hp: 41}}}
  - {do: *zap, dice: {orc: [6]}, expect: {orc: {hp: 40}}}
