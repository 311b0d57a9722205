name: A weapon decides the modifier, the reach and the hands
rules: srd5
map: {width: 20, height: 12}
settings: {reactions: never}
creatures:
  - id: ana
    player: red
    hp: 20
    at: [0, 0]
    initiative: 20
    stats: {str: 12, dex: 18, level: 5}
    items: [longsword, rapier, javelin, shortbow, glaive, dagger, handaxe, light_crossbow,
            {id: keen, like: mace, traits: [plus_2]}, {id: chair, damage: 1d4, traits: [improvised]}]
  - {id: bo, player: blue, hp: 20, at: [1, 1], initiative: 15, size: small,
     items: [longsword, {id: shield, held: true}, greataxe]}
  - {id: pip, player: green, hp: 20, at: [1, 2], initiative: 14, size: small, items: [glaive]}
  - {id: orc, hp: 200, at: [1, 0], initiative: 10, stats: {ac: 15}, conditions: [incapacitated]}
  - {id: elk, hp: 200, at: [0, 2], initiative: 9, stats: {ac: 15}}
  - {id: owl, hp: 200, at: [0, 7], initiative: 8, stats: {ac: 15}}
  - id: wisp
    hp: 50
    at: [2, 0]
    initiative: 7
    features: [{kind: trait, id: airy, resistances: [bludgeoning], when: {unless: {tags: [magical]}}}]
script:
  # Strength +1 and proficiency +3. With a hand free, the longsword rolls a d10.
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [10]}, expect: {orc: {hp: 200}}}
  - do: &again {type: give_turn, creature: ana}
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [11, 10]}, expect: {orc: {hp: 189}}}
  - {do: {actor: ana, action: offhand_attack, target: orc}, refused: forbidden}
  - do: *again
  - do: {actor: ana, action: attack, target: orc, item: rapier}
    dice: {ana: [8, 1]}
    expect: {orc: {hp: 184}, ana: {holds: [longsword, rapier]}}
  - do: *again
  - {do: {actor: ana, action: attack, target: orc, item: unarmed}, dice: {ana: [11]}, expect: {orc: {hp: 182}}}
  - do: *again
  - {do: {actor: ana, action: attack, target: orc, item: chair}, dice: {ana: [13]}, expect: {orc: {hp: 182}}}
  - do: *again
  - {do: {actor: ana, action: attack, target: elk, item: rapier}, refused: out_of_range}
  - do: {actor: ana, action: attack, target: elk, item: glaive}
    dice: {ana: [11, 1]}
    expect: {elk: {hp: 198}, ana: {holds: [glaive]}}
  - do: {type: remove, creature: elk}
  # A thrown weapon uses Strength, and 35 ft is long range for it. A bow uses Dexterity.
  - do: *again
  - {do: {actor: ana, action: attack, target: owl, item: javelin}, dice: {ana: [19, 10]}, expect: {owl: {hp: 200}}}
  - do: {type: adjust, creature: owl, set: {at: [0, 6]}}
  - do: *again
  - {do: {actor: ana, action: attack, target: owl}, dice: {ana: [11, 1]}, expect: {owl: {hp: 198}}}
  - do: *again
  - {do: {actor: ana, action: attack, target: owl, item: light_crossbow}, dice: {ana: [8, 1]}, expect: {owl: {hp: 193}}}
  - do: {type: adjust, creature: ana, set: {pools: {action: 1}}}
  - {do: {actor: ana, action: attack, target: owl, item: light_crossbow}, refused: already_used}
  # The second light weapon adds no modifier to its damage.
  - {do: {actor: ana, action: attack, target: orc, item: dagger}, dice: {ana: [8, 1]}, expect: {orc: {hp: 177}}}
  - {do: {actor: ana, action: offhand_attack, target: orc, item: dagger}, refused: bad_target}
  - do: {actor: ana, action: offhand_attack, target: orc}
    dice: {ana: [11, 3]}
    expect: {orc: {hp: 174}, ana: {bonus: 0, holds: [dagger, handaxe]}}
  - {do: {actor: ana, action: offhand_attack, target: orc}, refused: cannot_afford}
  - do: {type: adjust, creature: wisp, set: {at: [0, 1]}}
  - do: *again
  - {do: {actor: ana, action: attack, target: wisp, item: keen}, dice: {ana: [4, 5]}, expect: {wisp: {hp: 42}}}
  - do: *again
  - {do: {actor: ana, action: attack, target: wisp, item: unarmed}, dice: {ana: [10]}, expect: {wisp: {hp: 41}}}
  # A shield takes a hand and adds 2, and a heavy weapon is too much for the small.
  - do: {type: give_turn, creature: bo}
  - {do: {actor: bo, action: attack, target: orc, item: greataxe}, refused: forbidden}
  - {do: {actor: bo, action: attack, target: orc}, dice: {bo: [13, 8]}, expect: {orc: {hp: 166}}}
  - do: {type: give_turn, creature: wisp}
  - {do: {actor: wisp, action: attack, target: bo}, dice: {wisp: [9]}, expect: {bo: {hp: 20}}}
  - do: {type: give_turn, creature: wisp}
  - {do: {actor: wisp, action: attack, target: bo}, dice: {wisp: [10]}, expect: {bo: {hp: 19}}}
  - do: {type: give_turn, creature: pip}
  - {do: {actor: pip, action: attack, target: wisp}, dice: {pip: [19, 7]}, expect: {wisp: {hp: 41}}}
