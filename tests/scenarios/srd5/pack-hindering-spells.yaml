# Ana's DC is 15, so a save of 14 fails.
rules: srd5
map: {width: 30, height: 10}
creatures:
  - name: Ana
    player: red
    hp: 40
    at: [0, 0]
    initiative: 20
    stats: {level: 5, int: 18, max_slot_1: 9, max_slot_2: 9, max_slot_3: 9, max_slot_5: 9}
    features: [{kind: pool, id: action, max: 30}]
    abilities: [sleep, color_spray, bane, faerie_fire, hold_person, hold_monster, hypnotic_pattern, fire_bolt]
  - {name: Orc, hp: 30, at: [2, 0], initiative: 15, traits: [humanoid], items: [sling]}
  - {name: Rat, traits: [beast], hp: 4, at: [12, 0], initiative: 10}
  - {name: Bat, hp: 6, at: [13, 0], initiative: 9}
  - {name: Cat, hp: 7, at: [14, 0], initiative: 8}
  - {name: Ooze, hp: 1, at: [12, 1], initiative: 7, immunities: [charmed]}
  - {name: Bones, hp: 1, at: [13, 1], initiative: 6, traits: [undead]}
script:
  # Sleep takes the weakest first. Those who cannot sleep use up none of it.
  - do: {actor: ana, action: sleep, to: [12, 0]}
    dice: {ana: [2, 2, 2, 2, 1]}
    expect: {rat: {has: [unconscious]}, bat: {lacks: [unconscious]}, ooze: {lacks: [unconscious]}, bones: {lacks: [unconscious]}}
  - do: {actor: ana, action: sleep, to: [12, 0], values: {slot: 2}}
    dice: {ana: [2, 2, 2, 2, 2, 2, 1]}
    expect: {bat: {has: [unconscious]}, cat: {has: [unconscious]}}
  - do: {type: damage, targets: [rat, cat], amount: 1}
    expect: {rat: {lacks: [unconscious]}, bat: {has: [unconscious]}}
  - do: {actor: rat, action: wake, target: bat, force: true}
    expect: {bat: {lacks: [unconscious]}}

  - do: {actor: ana, action: hypnotic_pattern, to: [13, 1]}
    dice: {rat: [14], bat: [15], cat: [14], ooze: [1], bones: [15]}
    expect: {rat: {has: [charmed, transfixed]}, bat: {lacks: [transfixed]}, ooze: {lacks: [transfixed]}}
  - do: {type: damage, targets: [rat], amount: 1}
    expect: {rat: {lacks: [charmed, transfixed]}, cat: {has: [transfixed]}}

  - do: {actor: ana, action: hold_monster, target: bones}
    refused: forbidden
  - do: {actor: ana, action: hold_monster, target: rat}
    dice: {rat: [14]}
    expect: {rat: {has: [paralyzed]}, cat: {lacks: [transfixed]}}

  - do: {actor: ana, action: faerie_fire, target: orc}
    dice: {orc: [14]}
  - do: {actor: ana, action: fire_bolt, target: orc}
    dice: {ana: [1, 3, 1, 1]}
    expect: {orc: {hp: 28}}
  - do: {actor: ana, action: bane, targets: [orc]}
    dice: {orc: [14]}
  - do: {actor: orc, action: attack, target: ana, force: true}
    dice: {orc: [1, 8]}
    expect: {ana: {hp: 40}}

  - do: {actor: ana, action: color_spray, to: [3, 0]}
    dice: {ana: [5, 5, 5, 5, 5, 2]}
    expect: {orc: {lacks: [blinded]}}
  - do: {actor: ana, action: color_spray, to: [3, 0]}
    dice: {ana: [5, 5, 5, 5, 5, 3]}
    expect: {orc: {has: [blinded]}}

  - do: {actor: ana, action: hold_person, target: rat}
    refused: forbidden
  - do: {actor: ana, action: hold_person, target: orc}
    dice: {orc: [14]}
    expect: {orc: {has: [paralyzed], lacks: [baned]}}
  - do: {type: end_turn}
  - do: {type: end_turn}
    dice: {orc: [15]}
    expect: {orc: {lacks: [paralyzed]}, ana: {lacks: [concentrating]}}
