# Ana has +7 to hit and a DC of 15. A save of 14 fails, and one of 15 halves the damage.
rules: srd5
map: {width: 24, height: 12}
creatures:
  - name: Ana
    player: red
    hp: 40
    at: [0, 5]
    initiative: 20
    stats: {level: 5, int: 18, max_slot_1: 9, max_slot_2: 9, max_slot_3: 9, max_slot_4: 1, max_slot_5: 1}
    features: [{kind: pool, id: action, max: 30}]
    abilities: [burning_hands, inflict_wounds, thunderwave, guiding_bolt, magic_missile, scorching_ray,
                shatter, fireball, lightning_bolt, cone_of_cold]
  - {name: Near, hp: 200, at: [1, 5], initiative: 15}
  - {name: Mid, hp: 200, at: [12, 5], initiative: 10}
  - {name: Edge, hp: 200, at: [16, 5], initiative: 5}
  - {name: Far, hp: 200, at: [21, 5], initiative: 1}
script:
  - do: {actor: ana, action: burning_hands, to: [3, 5], values: {slot: 2}}
    dice: {near: [15], ana: [6, 6, 6, 3]}
    expect: {near: {hp: 190}, ana: {slot_1: 9, slot_2: 8}}
  - do: {actor: ana, action: inflict_wounds, target: near}
    dice: {ana: [3, 10, 5, 5]}
    expect: {near: {hp: 170}, ana: {slot_1: 8}}
  - do: {actor: ana, action: thunderwave, to: [3, 5]}
    dice: {near: [15], ana: [8, 2]}
    expect: {near: {hp: 165, at: [1, 5]}}
  - do: {actor: ana, action: thunderwave, to: [3, 5]}
    dice: {near: [14], ana: [4, 1]}
    expect: {near: {hp: 160, at: [3, 5]}}

  # Guiding Bolt lends advantage to the first ray alone.
  - do: {actor: ana, action: guiding_bolt, target: near}
    dice: {ana: [3, 1, 2, 3, 4]}
    expect: {near: {hp: 150, has: [lit_up]}}
  - do: {actor: ana, action: scorching_ray, targets: [near, near, near]}
    dice: {ana: [1, 3, 2, 2, 2, 3, 3, 3]}
    expect: {near: {hp: 140, lacks: [lit_up]}}

  - do: {actor: ana, action: magic_missile, targets: [near, near, near, far]}
    refused: bad_target
  - do: {actor: ana, action: magic_missile, targets: [near, near, near, far], values: {slot: 2}}
    dice: {ana: [1, 2, 4, 4]}
    expect: {near: {hp: 130}, far: {hp: 195}}
  - do: {actor: ana, action: shatter, to: [10, 5]}
    dice: {mid: [14], ana: [8, 1, 1]}
    expect: {mid: {hp: 190}}
  - do: {actor: ana, action: fireball, target: mid, values: {slot: 4}}
    dice: {mid: [14], edge: [15], ana: [6, 6, 6, 2, 2, 2, 2, 2, 2]}
    expect: {mid: {hp: 160}, edge: {hp: 185}, far: {hp: 195}, ana: {slot_3: 9, slot_4: 0}}
  - do: {actor: ana, action: lightning_bolt, to: [5, 5]}
    dice: {near: [14], mid: [15], edge: [14], ana: [3, 3, 3, 3, 2, 2, 2, 2]}
    expect: {near: {hp: 110}, mid: {hp: 150}, edge: {hp: 165}, far: {hp: 195}}
  - do: {actor: ana, action: cone_of_cold, to: [5, 5]}
    dice: {near: [14], mid: [15], ana: [8, 8, 8, 8, 2, 2, 2, 2]}
    expect: {near: {hp: 70}, mid: {hp: 130}, edge: {hp: 165}}
