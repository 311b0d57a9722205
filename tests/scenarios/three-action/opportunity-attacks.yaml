name: Each enemy left behind may lash out once, before the mover is gone
rules: three-action
settings: {actions: 9}
melees: [[vex, brute, twin, imp]]
creatures:
  - {id: vex, player: red, hp: 12, initiative: 20}
  - {id: brute, hp: 40, initiative: 10, items: [club]}
  - {id: twin, hp: 40, initiative: 5, items: [sword]}
  - {id: imp, hp: 40, initiative: 1}
script:
  - do: {actor: vex, action: move, option: leave}
    answers: {brute: [opportunity_attack], twin: [opportunity_attack]}
    dice: {brute: [9], twin: [10, 4]}
    expect: {vex: {hp: 8, melee: []}, brute: {reaction: 0}, imp: {reaction: 1}}
  - do: {actor: vex, action: move, target: imp}
  - do: {type: apply_effect, targets: [vex], name: hidden}
  - do: {type: set_standing, creature: imp, answer: always}
  - do: {actor: vex, action: move, option: leave}     # unseen, Vex provokes nothing
    expect: {vex: {melee: []}, imp: {reaction: 1}}
  - do: {type: end_effect, creature: vex, effect: hidden}
  - do: {type: set_standing, creature: imp, answer: never}
  - do: {actor: vex, action: move, target: imp}
  - do: {type: end_turn}
    expect: {brute: {reaction: 1}, twin: {reaction: 0}}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: vex}
  - do: {actor: vex, action: move, option: exit}      # struck down on the way
    answers: {twin: [opportunity_attack]}
    dice: {twin: [10, 8]}
    expect: {vex: {hp: 0, lacks: [absent], melee: [brute, imp, twin]}}
