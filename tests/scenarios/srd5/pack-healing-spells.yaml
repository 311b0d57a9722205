# Ana's modifier is +4 and her DC is 15. Maud has Disciple of Life too.
rules: srd5
definitions:
  - kind: creature
    id: healer
    hp: 40
    player: red
    stats: {level: 5, wis: 18, max_slot_1: 9, max_slot_2: 9, max_slot_3: 9, max_slot_4: 9}
    features: [{kind: pool, id: action, max: 30}]
    abilities: [cure_wounds, healing_word, mass_healing_word, aid, lesser_restoration, revivify, death_ward]
creatures:
  - {like: healer, name: Ana, initiative: 20}
  - {like: healer, name: Maud, traits: [disciple_of_life], initiative: 15}
  - {name: Bo, player: blue, hp: 10, max_hp: 90, initiative: 10, conditions: [poisoned, blinded]}
  - {name: Golem, side: party, hp: 10, max_hp: 90, traits: [construct], initiative: 5}
  - {name: Orc, hp: 10, initiative: 1}
script:
  - do: {actor: ana, action: cure_wounds, target: bo, values: {slot: 2}}
    dice: {ana: [5, 1]}
    expect: {bo: {hp: 20}}
  - do: {actor: ana, action: cure_wounds, target: golem}
    expect: {golem: {hp: 10}}
  - do: {actor: ana, action: lesser_restoration, target: bo, option: blinded}
    expect: {bo: {has: [poisoned], lacks: [blinded]}}
  - do: {actor: ana, action: aid, targets: [ana, bo], values: {slot: 3}}
    expect: {ana: {hp: 50}, bo: {hp: 30}}

  - do: {actor: ana, action: death_ward, target: bo}
  - do: {type: damage, targets: [bo], amount: 50}
    expect: {bo: {hp: 1, lacks: [death_warded]}}
  - do: {actor: ana, action: revivify, target: bo}
    refused: forbidden
  - do: {type: damage, targets: [bo], amount: 200}
    expect: {bo: {has: [dead]}}
  - do: {actor: ana, action: cure_wounds, target: bo}
    refused: bad_target
  - do: {actor: ana, action: revivify, target: bo}
    expect: {bo: {hp: 1, lacks: [dead, unconscious, stable]}}

  - do: {type: end_turn}
  - do: {actor: maud, action: healing_word, target: bo, values: {slot: 2}}
    dice: {maud: [4, 1]}
    expect: {bo: {hp: 14}, maud: {bonus: 0, action: 30}}
  - do: {type: end_fight}
  - do: {type: damage, targets: [ana], amount: 20}
  - do: {actor: maud, action: mass_healing_word, targets: [ana, bo]}
    dice: {maud: [1, 1]}
    expect: {ana: {hp: 40}, bo: {hp: 24}}
  - do: {actor: maud, action: revivify, target: orc}
    refused: forbidden
  - do: {actor: maud, action: aid, targets: [ana], values: {slot: 2}}
    expect: {ana: {hp: 45}}
  - do: {type: rest}
    expect: {ana: {hp: 40, lacks: [aided]}}
