name: A creature that leaves the scene during an opportunity attack cannot be engaged
rules: three-action
melees: [[vex, brute]]
creatures:
  - {id: imp, hp: 9, initiative: 25}
  - {id: vex, player: red, hp: 30, initiative: 20}
  - {id: brute, hp: 40, initiative: 10}
script:
  - do: {actor: imp, action: ready, trigger: {kind: attacks, creature: brute}, then: move, option: exit}
  - do: {type: end_turn}
  - do: {actor: vex, action: move, target: imp}
    answers: {brute: [opportunity_attack], imp: [release_readied]}
    dice: {brute: [5]}
    expect: {imp: {has: [absent], melee: []}, vex: {melee: [brute], actions: 2}}
