name: Without a map, the GM rules on a launch
rules: action-dice
creatures:
  - {id: kira, player: red, hp: 30, initiative: 9}
script:
  - do: {actor: kira, action: steady_aim}
  - do: {actor: kira, action: launch}
    answers: {gm: [stays]}
    expect: {kira: {has: [aiming], action_dice: 1}}
  - do: {actor: kira, action: launch}                   # by default she goes, which spoils her aim
    expect: {kira: {lacks: [aiming], action_dice: 0}}
