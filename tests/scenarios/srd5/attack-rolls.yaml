name: An attack meets armor class, and a critical hit doubles its own dice alone
rules: srd5
map: {width: 12, height: 12}
settings: {reactions: never}
creatures:
  - {id: ana, player: red, hp: 90, at: [0, 0], initiative: 20, stats: {str: 16, ac: 30}, items: [mace]}
  - id: asp
    hp: 90
    at: [1, 0]
    initiative: 10
    stats: {ac: 15}
    features:
      - kind: action
        id: bite
        cost: 0
        tags: [attack, weapon, melee]
        check: {bonus: 40, defence: ac}
        success:
          - {damage: 1d4+2, types: [piercing]}
          - {damage: 1d6, types: [acid]}
          - {check: {save: con, dc: 12}, success: [{damage: 1d10, types: [poison]}]}
      - {kind: action, id: lash, cost: 0, tags: [attack, weapon, melee], check: {bonus: 0, defence: ac},
         success: [{damage: 1d4}]}
script:
  - {do: {actor: ana, action: attack, target: asp}, dice: {ana: [9]}, expect: {asp: {hp: 90}, ana: {action: 0}}}
  - {do: {actor: ana, action: attack, target: asp}, refused: cannot_afford}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: attack, target: asp}, dice: {ana: [10, 4]}, expect: {asp: {hp: 83}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: attack, target: asp}, dice: {ana: [19, 4]}, expect: {asp: {hp: 76}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: attack, target: asp}, dice: {ana: [20, 4, 5]}, expect: {asp: {hp: 64}}}
  - do: {type: adjust, creature: ana, set: {stats: {critical_on: 19}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: attack, target: asp}, dice: {ana: [19, 1, 1]}, expect: {asp: {hp: 59}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: attack, target: asp}, dice: {ana: [18, 1]}, expect: {asp: {hp: 55}}}
  - do: {type: give_turn, creature: asp}
  - {do: {actor: asp, action: bite, target: ana}, dice: {asp: [1]}, expect: {ana: {hp: 90}}}
  - {do: {actor: asp, action: bite, target: ana}, dice: {asp: [2, 3, 4], ana: [12]}, expect: {ana: {hp: 81}}}
  - do: {actor: asp, action: bite, target: ana}
    dice: {asp: [20, 1, 2, 3, 4, 10], ana: [11]}
    expect: {ana: {hp: 59}}
  - {do: {actor: asp, action: lash, target: ana}, dice: {asp: [19]}, expect: {ana: {hp: 59}}}
  - {do: {actor: asp, action: lash, target: ana}, dice: {asp: [20, 1, 1]}, expect: {ana: {hp: 57}}}
