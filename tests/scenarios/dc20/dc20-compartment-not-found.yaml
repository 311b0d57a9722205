name: Investigating uncovers a compartment
rules: dc20
map: {width: 6, height: 3}
objects: [{id: niche, kind: container, hidden_from: [ana], dc: 10, at: [1, 0], items: [{id: gem}]}]
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20}
  - {id: orc, hp: 10, at: [5, 2], initiative: 10}
script:
  - do: {actor: ana, action: investigate, text: the wall}
    dice: {ana: [19]}
  - do: {actor: ana, action: object, option: use, target: niche}
    expect: {ana: {ap: 2}}
