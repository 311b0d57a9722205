# Wards and hindrances. Ana has a DC of 12, and each creature's tricks are free.
rules: srd5
map: {width: 30, height: 3}
definitions:
  - {kind: action, id: poke, everyone: true, cost: 0, range: 9, tags: [attack], check: {bonus: 0, defence: ac}, success: [{damage: 4, types: [psychic]}]}
  - {kind: action, id: scare, everyone: true, cost: 0, range: 9, effects: [{condition: frightened, rounds: 1}]}
  - {kind: action, id: sting, everyone: true, cost: 0, range: 9, check: {save: con, dc: 10}, success: [{condition: poisoned}], effects: [{damage: 4, types: [poison]}]}
creatures:
  - name: Ana
    player: red
    hp: 60
    at: [0, 0]
    initiative: 20
    stats: {spell_dc: 12, max_slot_1: 9, max_slot_2: 9, max_slot_3: 9, max_slot_6: 9, max_slot_7: 9, max_slot_8: 9}
    abilities: [protection_from_evil_and_good, protection_from_poison, mind_blank, regenerate, irresistible_dance,
                expeditious_retreat, spirit_guardians, slow, true_strike, moonbeam, heat_metal, guardian_of_faith]
  - {name: Imp, hp: 99, at: [2, 0], initiative: 15, traits: [fiend], resistances: [necrotic]}
  - {name: Orc, hp: 99, at: [8, 0], initiative: 10}
script:
  - {do: {actor: ana, action: protection_from_evil_and_good, target: ana}}
  - {do: {actor: ana, action: protection_from_poison, target: ana, force: true}}
  - {do: {type: end_turn}}
  - {do: {actor: imp, action: poke, target: ana}, dice: {imp: [19, 2]}, expect: {ana: {hp: 60}}}
  - {do: {actor: imp, action: scare, target: ana}, expect: {ana: {lacks: [frightened]}}}
  - {do: {actor: imp, action: sting, target: ana}, dice: {ana: [2, 10, 10]}, expect: {ana: {hp: 58, lacks: [poisoned]}}}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: scare, target: ana}, expect: {ana: {has: [frightened]}}}
  - {do: {actor: ana, action: mind_blank, target: ana, force: true}}
  - {do: {actor: orc, action: poke, target: ana}, dice: {orc: [19]}, expect: {ana: {hp: 58}}}
  - {do: {type: damage, targets: [orc], amount: 30}}
  - {do: {actor: ana, action: regenerate, target: orc, force: true}, dice: {ana: [1, 1, 1, 1]}, expect: {orc: {hp: 88}}}
  - {do: {type: end_turn}}

  - {do: {actor: ana, action: irresistible_dance, target: imp}}
  - {do: {type: end_turn}, expect: {imp: {movement: 0}}}
  - {do: {actor: imp, action: stop_dancing}, dice: {imp: [11]}, expect: {imp: {has: [dancing]}}}
  - {do: {actor: imp, action: stop_dancing, force: true}, dice: {imp: [12]}, expect: {imp: {lacks: [dancing]}}}
  - {do: {type: end_turn}, expect: {orc: {hp: 89}}}
  - {do: {type: end_turn}}

  - {do: {actor: ana, action: expeditious_retreat}, expect: {ana: {movement: 60, action: 1}}}
  - {do: {actor: ana, action: spirit_guardians, option: necrotic, force: true}}
  - {do: {type: end_turn}, dice: {imp: [11], ana: [4, 4, 4]}, expect: {imp: {hp: 93}}}
  - {do: {actor: ana, action: slow, targets: [orc], force: true}, dice: {orc: [11]}}
  - {do: {type: end_turn}, expect: {orc: {movement: 15}}}
  - {do: {type: end_turn}, dice: {orc: [12]}, expect: {orc: {lacks: [slowed]}}}

  # The insight comes only in the next turn.
  - {do: {actor: ana, action: true_strike, target: imp}}
  - {do: {actor: ana, action: poke, target: imp}, dice: {ana: [2]}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: poke, target: imp}, dice: {ana: [2, 10]}, expect: {imp: {hp: 89}}}

  - {do: {actor: ana, action: moonbeam, to: [20, 0]}}
  - {do: {actor: ana, action: move_moonbeam, target: orc, force: true}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}, dice: {orc: [11], ana: [5, 5]}, expect: {orc: {hp: 82}}}

  - {do: {actor: ana, action: heat_metal, target: imp, values: {slot: 3}, force: true}, dice: {imp: [12], ana: [1, 1, 1]}, expect: {imp: {hp: 86}}}
  - {do: {actor: ana, action: heat_again, target: imp, force: true}, dice: {imp: [12], ana: [2, 2, 2]}, expect: {imp: {hp: 80}}}
  - {do: {actor: ana, action: guardian_of_faith, to: [12, 0], force: true}}
  - {do: {actor: orc, action: move, to: [10, 0], force: true}, dice: {orc: [12]}, expect: {orc: {hp: 72}}}
