# Ana has +7 to hit and a DC of 15, and actions enough to cast everything in one turn.
rules: srd5
map: {width: 30, height: 6}
creatures:
  - name: Ana
    player: red
    hp: 40
    at: [0, 0]
    initiative: 20
    stats: {level: 5, int: 18}
    features: [{kind: pool, id: action, max: 30}]
    abilities: [fire_bolt, eldritch_blast, poison_spray, sacred_flame, ray_of_frost, chill_touch,
                shocking_grasp, vicious_mockery, true_strike, guidance, resistance, spare_the_dying]
  - {name: Orc, hp: 100, at: [2, 0], initiative: 15, items: [sling, potion]}
  - {name: Wight, hp: 100, at: [4, 3], initiative: 10, traits: [undead], items: [sling]}
  - {name: Bo, player: blue, hp: 10, at: [0, 1], initiative: 5}
  - {name: Imp, hp: 100, at: [25, 0], initiative: 1}
script:
  - do: {actor: ana, action: fire_bolt, target: orc}
    dice: {ana: [2]}
    expect: {orc: {hp: 100}}
  - do: {actor: ana, action: fire_bolt, target: orc}
    dice: {ana: [3, 10, 1]}
    expect: {orc: {hp: 89}}
  - do: {actor: ana, action: fire_bolt, target: imp}
    refused: out_of_range
  - do: {actor: ana, action: eldritch_blast, targets: [orc, orc, orc]}
    refused: bad_target
  - do: {actor: ana, action: eldritch_blast, targets: [orc, wight]}
    dice: {ana: [3, 9, 3, 10]}
    expect: {orc: {hp: 80}, wight: {hp: 90}}
  - do: {actor: ana, action: poison_spray, target: orc}
    dice: {orc: [15]}
    expect: {orc: {hp: 80}}
  - do: {actor: ana, action: poison_spray, target: orc}
    dice: {orc: [14], ana: [12, 1]}
    expect: {orc: {hp: 67}}
  - do: {actor: ana, action: sacred_flame, target: orc}
    dice: {orc: [14], ana: [6, 1]}
    expect: {orc: {hp: 60}}
  - do: {actor: ana, action: ray_of_frost, target: orc}
    dice: {ana: [3, 8, 2]}
    expect: {orc: {hp: 50}}
  - do: {actor: ana, action: chill_touch, target: orc}
    dice: {ana: [3, 1, 1]}
    expect: {orc: {hp: 48, lacks: [grave_gripped]}}
  - do: {actor: ana, action: chill_touch, target: wight}
    dice: {ana: [3, 1, 1]}
  - do: {actor: ana, action: vicious_mockery, target: orc}
    dice: {orc: [14], ana: [4, 4]}
    expect: {orc: {hp: 40}}
  - do: {actor: ana, action: true_strike, target: wight}

  # The orc is slowed, cannot heal, and has disadvantage on one attack.
  - do: {type: end_turn}
    expect: {orc: {movement: 20}}
  - do: {actor: orc, action: use_item, item: potion}
    dice: {orc: [4, 4]}
    expect: {orc: {hp: 40}}
  - do: {actor: orc, action: attack, target: ana, force: true}
    dice: {orc: [19, 2]}
    expect: {ana: {hp: 40}, orc: {lacks: [mocked]}}

  # The undead have disadvantage against the caster alone.
  - do: {type: end_turn}
  - do: {actor: wight, action: attack, target: ana}
    dice: {wight: [19, 2]}
  - do: {actor: wight, action: attack, target: bo, force: true}
    dice: {wight: [2]}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
    expect: {turn: ana, orc: {lacks: [frosted, chilled]}}
  - do: {actor: ana, action: fire_bolt, target: wight}
    dice: {ana: [1, 3, 4, 4]}
    expect: {wight: {hp: 80, lacks: [foreseen]}}

  # Guidance waits for an ability check, and Resistance for a save.
  - do: {actor: ana, action: guidance, target: ana}
  - do: {actor: ana, action: fire_bolt, target: orc}
    dice: {ana: [2]}
    expect: {ana: {has: [guided]}}
  - do: {actor: ana, action: move, to: [1, 0]}
  - do: {actor: ana, action: shove, target: orc, option: prone}
    dice: {ana: [4, 7], orc: [10]}
    expect: {orc: {has: [prone]}, ana: {lacks: [guided, concentrating]}}
  - do: {actor: ana, action: resistance, target: bo}
  - do: {actor: ana, action: poison_spray, target: bo}
    dice: {bo: [4, 11]}
    expect: {bo: {hp: 10, lacks: [steeled]}}

  - do: {actor: ana, action: spare_the_dying, target: bo}
    refused: forbidden
  - do: {type: damage, targets: [bo], amount: 10}
  - do: {actor: ana, action: spare_the_dying, target: bo}
    expect: {bo: {hp: 0, has: [stable], lacks: [dying]}}

  # A shocked foe gets no opportunity attack.
  - do: {actor: ana, action: shocking_grasp, target: orc}
    dice: {ana: [3, 3, 5, 5]}
    expect: {orc: {hp: 30, has: [jolted]}}
  - do: {type: set_standing, creature: orc, answer: always}
  - do: {actor: ana, action: move, to: [0, 0]}
    expect: {orc: {reaction: 1}}
