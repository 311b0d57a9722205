name: An opportunity attack takes add-ons, and pays for them
rules: srd5
definitions:
  - {kind: pool, id: grit, max: 1}
  - {kind: addon, id: vicious, cost: 0, pools: {grit: 1}, when: {tags: [attack, melee]}, success: [{damage: 5}]}
creatures:
  - {id: orc, hp: 30, initiative: 20}
  - {id: ana, player: red, hp: 30, initiative: 10, abilities: [vicious], features: [{kind: pool, id: reaction, max: 2}]}
script:
  - do: {actor: orc, action: move, amount: 5, values: {leaving: [ana]}}
    answers: {ana: [opportunity_attack]}
    dice: {ana: [15]}
    expect: {orc: {hp: 29}, ana: {grit: 1}}
  - do: {actor: orc, action: move, amount: 5, values: {leaving: [ana]}}
    answers: {ana: [{choice: opportunity_attack, values: {addons: [vicious]}}]}
    dice: {ana: [15]}
    expect: {orc: {hp: 23}, ana: {grit: 0, reaction: 0, action: 1}}
