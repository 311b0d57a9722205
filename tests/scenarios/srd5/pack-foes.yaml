# With no map, everyone is within reach. Ana's armor class is 10, and her saves are +0.
rules: srd5
creatures:
  - {like: wolf, count: 2, initiative: 20}
  - {like: constrictor_snake, id: snake, initiative: 18}
  - {like: giant_spider, id: spider, initiative: 16}
  - {like: hell_hound, id: hound, initiative: 14}
  - {like: troll, initiative: 12}
  - {like: barrow_king, id: king, initiative: 10}
  - {like: ghoul, initiative: 8}
  - {like: zombie, initiative: 6}
  - {like: bandit_captain, id: captain, initiative: 4}
  - {name: Ana, player: red, hp: 300, initiative: 2, abilities: [sacred_flame], items: [club]}
  - {name: Bo, player: blue, hp: 300, initiative: 1, traits: [elf]}
script:
  - do: {actor: wolf-1, action: bite, target: bo}
    dice: {wolf-1: [1, 6, 4, 4], bo: [10]}
    expect: {bo: {hp: 290, has: [prone]}}
  - do: {actor: bo, action: stand, force: true}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {actor: snake, action: constrict, target: ana}
    dice: {snake: [6, 8]}
    expect: {ana: {hp: 290, has: [grappled, restrained]}}
  - do: {actor: ana, action: escape, force: true}
    dice: {ana: [14]}
    expect: {ana: {lacks: [grappled, restrained]}}
  - do: {type: end_turn}
  - do: {actor: spider, action: bite, target: ana}
    dice: {spider: [5, 2, 5, 5], ana: [11]}
    expect: {ana: {hp: 280}}
  - do: {type: end_turn}
  - do: {actor: hound, action: fire_breath, targets: [ana, troll]}
    dice: {ana: [11], troll: [11], hound: [6, 6, 2, 2, 2, 2]}
    expect: {ana: {hp: 260}, troll: {hp: 74}}

  # The burned troll does not heal in this turn, but does in its next.
  - do: {type: end_turn}
    expect: {troll: {hp: 74}}
  - do: {actor: troll, action: claw, target: ana}
    dice: {troll: [3, 3, 3]}
  - do: {actor: troll, action: bite, target: ana}
    dice: {troll: [3, 6]}
  - do: {actor: troll, action: bite, target: ana}
    refused: true
  - do: {actor: troll, action: claw, target: ana}
    dice: {troll: [2]}
    expect: {ana: {hp: 240}}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {actor: ghoul, action: claws, target: bo}
    dice: {ghoul: [6, 4, 4]}
    expect: {bo: {hp: 280, lacks: [paralyzed]}}
  - do: {type: end_turn}
    answers: {king: [{choice: backswing, target: ana}]}
    dice: {king: [3, 5, 1]}
    expect: {ana: {hp: 230}, king: {legendary: 1}}

  # Undead Fortitude saves against 5 + the damage, unless that is radiant.
  - do: {type: damage, targets: [zombie], amount: 18}
  - do: {actor: ana, action: attack, target: zombie, force: true}
    dice: {ana: [10, 4], zombie: [6]}
    expect: {zombie: {hp: 1}}
  - do: {actor: ana, action: attack, target: captain, force: true}
    dice: {ana: [14]}
    answers: {captain: [parry]}
    expect: {captain: {hp: 65}}
  - do: {type: end_turn}
  - do: {actor: ana, action: sacred_flame, target: zombie, force: true}
    dice: {zombie: [1], ana: [1]}
    expect: {zombie: {has: [dead]}}
  - do: {actor: ana, action: sacred_flame, target: king, force: true}
    dice: {king: [1]}
    answers: {king: [legendary_resistance]}
    expect: {king: {hp: 105}}
  - do: {actor: ghoul, action: claws, target: captain, force: true}
    dice: {ghoul: [19, 4, 4], captain: [7]}
    expect: {captain: {has: [paralyzed]}}
  - do: {type: end_fight}
  - do: {type: pass_time, rounds: 1}
    expect: {troll: {hp: 84}}
