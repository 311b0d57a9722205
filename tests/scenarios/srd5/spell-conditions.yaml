# Spells whose conditions have rules of their own. Ana has +5 to hit and a DC of 12.
rules: srd5
map: {width: 20, height: 3}
definitions:
  - {kind: action, id: maul, cost: 1, tags: [attack, weapon, melee], check: {bonus: 5, defence: ac}, success: [{damage: 9}]}
  - {kind: action, id: nip, cost: 0, tags: [attack, weapon, melee], check: {bonus: 2, defence: ac}, success: [{damage: 4}]}
  - {kind: action, id: frenzy, routines: [[maul, maul]]}
  - {kind: action, id: wither, cost: 0, effects: [{max_hp: -3}, {condition: withered, max_hp: -4}, {condition: exhaustion, level: 2}]}
creatures:
  - name: Ana
    player: red
    hp: 60
    at: [0, 0]
    initiative: 20
    stats: {ac: 15, spell_attack: 5, spell_dc: 12, max_slot_2: 9, max_slot_3: 9, max_slot_5: 9}
    abilities: [mirror_image, ray_of_enfeeblement, warding_bond, haste, greater_restoration, shocking_grasp, call_lightning]
  - {name: Ogre, hp: 99, at: [1, 0], initiative: 15, stats: {str: 16, proficiency: 2}, traits: [metal_armor], abilities: [maul, nip, frenzy, wither]}
  - {name: Bo, player: blue, hp: 40, at: [0, 1], initiative: 10, abilities: [maul, frenzy]}
script:
  - {do: {actor: ana, action: mirror_image}}
  - {do: {type: end_turn}}
  - {do: {actor: ogre, action: nip, target: ana}, dice: {ogre: [13], ana: [5]}, expect: {ana: {hp: 56}}}
  - {do: {actor: ogre, action: nip, target: ana}, dice: {ogre: [7], ana: [6]}}
  - {do: {actor: ogre, action: nip, target: ana}, dice: {ogre: [20], ana: [6]}, expect: {ana: {hp: 56}}}
  - {do: {actor: ogre, action: nip, target: ana}, dice: {ogre: [13], ana: [7]}, expect: {ana: {hp: 52}}}
  - {do: {actor: ogre, action: nip, target: ana}, dice: {ogre: [8], ana: [8]}, expect: {ana: {has: [mirrored]}}}
  - {do: {actor: ogre, action: nip, target: ana}, dice: {ogre: [8], ana: [11]}, expect: {ana: {hp: 52, lacks: [mirrored]}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}

  # Only the attack that uses Strength is halved.
  - {do: {actor: ana, action: ray_of_enfeeblement, target: ogre}, dice: {ana: [9, 9]}}
  - {do: {type: end_turn}}
  - {do: {actor: ogre, action: maul, target: bo}, dice: {ogre: [10]}, expect: {bo: {hp: 36}}}
  - {do: {actor: ogre, action: nip, target: bo}, dice: {ogre: [10]}, expect: {bo: {hp: 32}}}
  - {do: {type: end_turn}, dice: {ogre: [12]}, expect: {ogre: {lacks: [enfeebled]}}}
  - {do: {type: end_turn}}

  - {do: {actor: ana, action: warding_bond, target: bo}}
  - {do: {type: end_turn}}
  - {do: {actor: ogre, action: nip, target: bo}, dice: {ogre: [8]}, expect: {bo: {hp: 32}}}
  - {do: {actor: ogre, action: nip, target: bo}, dice: {ogre: [9]}, expect: {bo: {hp: 30}, ana: {hp: 50}}}
  - {do: {type: adjust, creature: bo, set: {at: [12, 1]}}, expect: {bo: {has: [bonded]}}}
  - {do: {type: adjust, creature: bo, set: {at: [13, 1]}}, expect: {bo: {lacks: [bonded]}}}
  - {do: {type: adjust, creature: bo, set: {at: [0, 1]}}}
  - {do: {actor: ogre, action: wither, target: bo}}
  - {do: {type: heal, targets: [bo], amount: 20}, expect: {bo: {hp: 33}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: greater_restoration, target: bo, option: drain}}
  - {do: {type: heal, targets: [bo], amount: 20}, expect: {bo: {hp: 40}}}
  - {do: {actor: ana, action: greater_restoration, target: bo, option: exhaustion, force: true}, expect: {bo: {has: [exhaustion]}}}
  - {do: {actor: ana, action: greater_restoration, target: bo, option: exhaustion, force: true}, expect: {bo: {lacks: [exhaustion]}}}

  # Haste gives one more of a creature's own attacks, and no second routine.
  - {do: {actor: ana, action: haste, target: bo, force: true}}
  - {do: {actor: ana, action: shocking_grasp, target: ogre, force: true}, dice: {ana: [2, 9, 3]}, expect: {ogre: {hp: 96}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {actor: bo, action: hasted_action, option: own_attack}}
  - {do: {actor: bo, action: maul, target: ogre}, dice: {bo: [9]}, expect: {bo: {action: 1}}}
  - {do: {actor: bo, action: maul, target: ogre}, dice: {bo: [9]}, expect: {bo: {action: 0}}}
  - {do: {actor: bo, action: maul, target: ogre}, dice: {bo: [9]}, expect: {ogre: {hp: 69}}}
  - {do: {actor: bo, action: maul, target: ogre}, refused: cannot_afford}
  - {do: {type: end_turn}}

  # A storm adds a die to every bolt.
  - {do: {actor: ana, action: call_lightning, to: [2, 0], option: storm}, dice: {ogre: [11], ana: [1, 1, 1, 1]}, expect: {ogre: {hp: 65}}}
  - {do: {actor: ana, action: call_a_bolt, to: [2, 0], force: true}, dice: {ogre: [12], ana: [2, 2, 2, 2]}, expect: {ogre: {hp: 61}}}
