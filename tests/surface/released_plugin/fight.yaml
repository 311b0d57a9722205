rules: hooked
map: {width: 8, height: 1}
definitions:
  - {kind: action, id: zap, range: 9, everyone: true, effects: [{damage: 2}]}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 9}
  - {id: orc, hp: 7, at: [1, 0], initiative: 5, stats: {brawn: 2, padding: 1}}
  - {id: mule, hp: 5, at: [2, 0], initiative: 3, traits: [tough]}
  - {id: ghost, hp: 5, initiative: 1}
script:
  - expect: {ana: {beats: 9, started: 1}, orc: {temp_hp: 1}}
  - do: {actor: ana, action: hit, target: orc}     # 5 + 5 + 1 misses 12
    dice: {ana: [1, 5, 5]}
    expect: {ana: {beats: 7, declared: 1, resolved: 1}, orc: {hp: 7, temp_hp: 1}}
  - do: {actor: ana, action: hit, target: orc}     # 4, ducked to 2, less 1 for its hide
    dice: {ana: [6, 1, 5]}
    answers: {orc: [duck]}
    expect: {orc: {hp: 7, temp_hp: 0}}
  - {do: {actor: ana, action: zap, target: mule}, expect: {mule: {hp: 0, lacks: [floored]}}}
  - {do: {actor: ana, action: shove, target: ghost}, expect: {ghost: {pushed: 1}}}
  - {do: {actor: ana, action: zap, target: ghost}, expect: {ghost: {hp: 0, has: [floored]}}}
  - {do: {actor: ana, action: move, to: [3, 0]}, refused: out_of_range}
  - {do: {actor: ana, action: move, to: [2, 0]}, expect: {ana: {at: [2, 0], displaced: 1}}}
  - {do: {type: apply_effect, targets: [ana], name: busy}, expect: {ana: {has: [flustered]}}}
  - {do: {type: end_turn}, refused: forbidden}
  - {do: {type: end_effect, creature: ana, effect: busy}, expect: {ana: {lacks: [flustered]}}}
  - {do: {type: end_turn}, expect: {ana: {ended: 1}}}
  - do: {type: end_turn}
  - {do: {type: end_turn}, expect: {round: 2, ana: {rounds: 1, started: 2}}}
