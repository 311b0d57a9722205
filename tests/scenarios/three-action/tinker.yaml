name: Items in and out of hand, and a device with a failsafe
rules: three-action
settings: {actions: 20}
objects:
  - {id: winch, kind: device, complex: true, dc: 12, successes_needed: 2, failures_allowed: 2,
     on_failure: both, effects: [{damage: 1d6}]}
  - {id: lever, kind: device}
creatures:
  - {id: vex, player: red, hp: 20, max_hp: 30, initiative: 20, stats: {dex: 2}, items: [sword, maul, tonic]}
  - {id: brute, hp: 40, initiative: 10}
script:
  - do: {actor: vex, action: tinker}
    expect: {vex: {actions: 19}}
  - do: {actor: vex, action: tinker, option: draw, item: maul}
    refused: forbidden
  - do: {actor: vex, action: tinker, option: stow}
    expect: {vex: {holds: []}}
  - do: {actor: vex, action: tinker, item: maul, dc: 12}      # the GM asks for a roll
    dice: {vex: [9]}
    expect: {vex: {holds: []}}
  - do: {actor: vex, action: tinker, item: maul}
    expect: {vex: {holds: [maul], actions: 16}}
  - do: {actor: vex, action: tinker, option: pick_up}
    refused: bad_target
  - do: {actor: vex, action: tinker, item: tonic, target: brute}
    refused: out_of_range
  - do: {actor: vex, action: tinker, item: tonic}
    dice: {vex: [1, 2]}
    expect: {vex: {hp: 25}}
  - do: {actor: vex, action: tinker, option: use}
    refused: bad_target
  - do: {actor: vex, action: tinker, option: pull, target: lever}
    expect: {vex: {actions: 14}}
  - do: {actor: vex, action: tinker, target: winch}
    dice: {vex: [9]}
    expect: {vex: {hp: 25, actions: 12}}
  - do: {actor: vex, action: tinker, option: repair, target: winch}
    refused: bad_target
  - do: {actor: vex, action: tinker, target: winch}
    dice: {vex: [9], gm: [4]}
    expect: {vex: {hp: 21}}
  - do: {actor: vex, action: tinker, target: winch}
    refused: bad_target
  - do: {actor: vex, action: tinker, option: repair, target: winch}
    dice: {vex: [10]}
    expect: {vex: {actions: 8}}
  - do: {actor: vex, action: tinker, target: winch}
    dice: {vex: [10]}
  - do: {actor: vex, action: tinker, target: winch}
    dice: {vex: [10]}
  - do: {actor: vex, action: tinker, target: winch}           # mastered, it takes no roll
    expect: {vex: {hp: 21, actions: 2}}
  - do: {actor: vex, action: tinker, text: Cut the rope, spend: 2}
    answers: {gm: [{choice: damage, target: brute, amount: 3}]}
    expect: {vex: {actions: 0}, brute: {hp: 37}}
