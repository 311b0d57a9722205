name: Investigating with any attribute
rules: three-action
creatures:
  - {id: vex, player: red, hp: 20, initiative: 9, stats: {cha: 3}}
  - {id: brute, hp: 20, initiative: 5}
script:
  - do: {actor: vex, action: investigate, option: cha, text: gossip}
    dice: {vex: [12]}
    expect: {vex: {actions: 2}}
