# A sphere and a sword that their caster moves, a flame that is held, and a ward against death.
rules: srd5
map: {width: 20, height: 3}
definitions:
  - {kind: action, id: slay, cost: 0, range: 20, effects: [{condition: dead}]}
creatures:
  - name: Ana
    player: red
    hp: 30
    at: [0, 0]
    initiative: 20
    stats: {spell_dc: 15, spell_attack: 5, max_slot_3: 1, max_slot_4: 1, max_slot_7: 1}
    abilities: [flaming_sphere, arcane_sword, produce_flame, death_ward]
  - {name: Orc, hp: 100, at: [5, 0], initiative: 10, abilities: [slay]}
  - {name: Imp, hp: 100, at: [15, 0], initiative: 5}
script:
  - {do: {actor: ana, action: flaming_sphere, to: [4, 0]}, expect: {orc: {hp: 100}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}, dice: {orc: [3], ana: [1, 2, 3]}, expect: {orc: {hp: 94}}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: ram_with_sphere, target: imp}, expect: {imp: {hp: 100}}}
  - {do: {actor: ana, action: produce_flame, option: hold}, expect: {ana: {has: [flame_in_hand]}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}, expect: {orc: {hp: 94}}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: ram_with_sphere, target: imp}, dice: {imp: [19], ana: [2, 2, 4]}, expect: {imp: {hp: 96}}}
  - {do: {actor: ana, action: hurl_flame, target: orc}, dice: {ana: [15, 4]}, expect: {orc: {hp: 90}, ana: {lacks: [flame_in_hand]}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}, dice: {imp: [19], ana: [2, 2, 4]}, expect: {imp: {hp: 92}}}
  - {do: {actor: ana, action: roll_sphere, to: [12, 0]}}
  - {do: {actor: ana, action: death_ward, target: ana}}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: slay, target: ana}, expect: {ana: {hp: 30, lacks: [dead, death_warded]}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}, expect: {imp: {hp: 92}}}
  - {do: {actor: ana, action: arcane_sword, target: orc}, dice: {ana: [15, 1, 1, 1]}, expect: {orc: {hp: 87}}}
  - {do: {actor: ana, action: sword_strike, target: imp}, expect: {imp: {hp: 92}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: sword_strike, target: imp}, expect: {imp: {hp: 92}}}
  - {do: {actor: ana, action: produce_flame}, answers: {ana: [at_orc]}, dice: {ana: [15, 2]}, expect: {orc: {hp: 85}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: sword_strike, target: imp}, dice: {ana: [15, 2, 2, 2]}, expect: {imp: {hp: 86}}}
