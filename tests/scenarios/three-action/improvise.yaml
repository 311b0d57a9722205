name: The GM rules on an improvised action
rules: three-action
settings: {actions: 9}
melees: [[vex, brute]]
creatures:
  - {id: vex, player: red, hp: 20, max_hp: 30, initiative: 20, stats: {cha: 2}, items: [sword]}
  - {id: brute, hp: 40, initiative: 10}
script:
  - do: {actor: vex, action: improvise, text: Trip it, target: nobody}
    refused: bad_target
  - do: {actor: vex, action: improvise}
    expect: {vex: {actions: 8}}
  - do: {actor: vex, action: improvise, text: Leap to the moon}
    answers: {gm: [impossible]}
    expect: {vex: {actions: 8}}
  - do: {actor: vex, action: improvise, text: Tip the brazier, target: brute}
    answers: {gm: [{choice: damage, amount: 6}]}
    expect: {brute: {hp: 34}, vex: {actions: 7}}
  - do: {actor: vex, action: improvise, text: Catch a breath}
    answers: {gm: [{choice: heal, amount: 3}]}
    expect: {vex: {hp: 23}}
  - do: {actor: vex, action: improvise, text: Mock it, target: brute}
    answers: {gm: [{choice: roll, option: cha, dc: 14}, {choice: condition, option: dazzled}]}
    dice: {vex: [12]}
    expect: {brute: {has: [dazzled]}}
  - do: {actor: vex, action: improvise, text: Swing from the rope}
    answers: {gm: [{choice: roll, option: dex}, {choice: damage, target: vex, amount: 2}]}
    dice: {vex: [4]}
    expect: {vex: {hp: 21}}
  - do: {actor: vex, action: improvise, text: Take the high ground}
    answers: {gm: [advantage]}
  - do: {actor: vex, action: attack, target: brute}
    dice: {vex: [3, 10, 4]}
    expect: {brute: {hp: 30}, vex: {lacks: [favored]}}
  - do: {type: end_turn}
  - do: {type: end_turn}
    expect: {brute: {lacks: [dazzled]}}
