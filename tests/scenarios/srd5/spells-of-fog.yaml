# Clouds block sight, and some drift. Ana has a DC of 12. The bat has blindsight, and the imp truesight.
rules: srd5
map: {width: 40, height: 1}
definitions:
  - {kind: action, id: stare, everyone: true, cost: 0, range: 40, when: {of: self, sees: true}, effects: [{condition: watched}]}
creatures:
  - name: Ana
    player: red
    hp: 40
    at: [0, 0]
    initiative: 20
    stats: {spell_dc: 12, max_slot_1: 9, max_slot_2: 9, max_slot_3: 9, max_slot_5: 9, max_slot_6: 9, max_slot_8: 9}
    abilities: [fog_cloud, darkness, stinking_cloud, cloudkill, incendiary_cloud]
  - {name: Orc, hp: 200, at: [14, 0], initiative: 15}
  - {name: Bat, hp: 9, at: [30, 0], initiative: 10, stats: {blindsight: 40}}
  - {name: Imp, hp: 9, at: [31, 0], initiative: 5, stats: {truesight: 40}}
script:
  - {do: {actor: ana, action: stare, target: orc}}
  - {do: {actor: ana, action: fog_cloud, to: [7, 0]}}
  - {do: {actor: ana, action: stare, target: orc}, refused: true}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: stare, target: imp}}
  - {do: {type: end_turn}}
  - {do: {actor: bat, action: stare, target: ana}}
  - {do: {type: end_turn}}
  - {do: {actor: imp, action: stare, target: ana}, refused: true}
  - {do: {type: end_turn}}

  # A higher slot makes it reach the orc.
  - {do: {actor: ana, action: fog_cloud, to: [7, 0], values: {slot: 2}}}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: stare, target: imp}, refused: true}
  - {do: {actor: ana, action: darkness, to: [7, 0], force: true}}
  - {do: {actor: orc, action: stare, target: imp}}
  - {do: {actor: orc, action: stare, target: ana}, refused: true}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {actor: imp, action: stare, target: ana}}
  - {do: {type: end_turn}}

  - {do: {actor: ana, action: stinking_cloud, to: [14, 0]}}
  - {do: {type: end_turn}, dice: {orc: [11]}, expect: {orc: {action: 0, bonus: 1}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}, dice: {orc: [12]}, expect: {orc: {action: 1}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}

  # It stops a cell short of the orc, until it drifts.
  - {do: {actor: ana, action: cloudkill, to: [8, 0], values: {slot: 6}}}
  - {do: {type: end_turn}, expect: {orc: {hp: 200}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}, dice: {orc: [12], ana: [2, 2, 2, 2, 2, 2]}, expect: {orc: {hp: 194}}}
  - {do: {actor: orc, action: stare, target: imp}, refused: true}
  - do: {actor: ana, action: incendiary_cloud, to: [14, 0], force: true}
    dice: {orc: [11], ana: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {orc: {hp: 184}}
  - {do: {type: end_turn}, dice: {orc: [12], ana: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, expect: {orc: {hp: 179}}}
