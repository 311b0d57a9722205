name: A shove floors its target, and a critical one hurls it out of the melee
rules: three-action
settings: {actions: 9}
melees: [[vex, brute, twin, imp]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {str: 4}}
  - {id: brute, hp: 40, initiative: 10}
  - {id: twin, hp: 40, initiative: 5}
  - {id: imp, hp: 40, initiative: 1}
script:
  - do: {actor: vex, action: shove, target: brute}
    dice: {vex: [6]}
    expect: {brute: {hp: 40, has: [prone], melee: [imp, twin, vex]}}
  - do: {actor: vex, action: shove, target: twin}
    dice: {vex: [16, 2]}
    expect: {twin: {hp: 40, has: [prone], melee: []}, vex: {reaction: 1}}
  - do: {actor: vex, action: shove, target: twin}
    refused: out_of_range
  - do: {actor: vex, action: grapple, target: imp}
    dice: {vex: [6]}
  - do: {actor: vex, action: shove, target: imp}      # half of 21
    dice: {vex: [17, 1]}
    expect: {imp: {hp: 30, melee: [], lacks: [immobilized]}}
  - do: {actor: vex, action: shove, target: brute}    # the last two part, and the melee dissolves
    dice: {vex: [3, 16, 2]}
    expect: {vex: {melee: []}, brute: {melee: []}}
