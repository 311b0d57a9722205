name: A wrong guess strikes a bystander
# Two places to land on: 1 is hidden Vex, 2 is Wren in the open.
rules: three-action
creatures:
  - {id: archer, hp: 20, initiative: 15, items: [sling]}
  - {id: vex, player: red, hp: 20, initiative: 9, conditions: [hidden]}
  - {id: wren, player: blue, hp: 20, initiative: 1}
script:
  - do: {actor: archer, action: attack, option: guess}
    dice: {archer: [2, 15, 3]}
    expect: {wren: {hp: 17}}
