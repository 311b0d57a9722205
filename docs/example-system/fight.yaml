rules: brawl
map: {width: 8, height: 6}
creatures:
  - {name: Ana, player: red, hp: 12, at: [1, 2], initiative: 15, stats: {wits: 2}}
  - {name: Bouncer, hp: 12, at: [4, 2], initiative: 5, stats: {brawn: 2}, traits: [burly]}
script:
  - do: {actor: ana, action: taunt, target: bouncer}
    dice: {ana: [11], bouncer: [12]}
    expect: {bouncer: {has: [rattled]}}
  - do: {type: end_turn}
  - do: {actor: bouncer, action: move, to: [2, 2]}
  - do: {actor: bouncer, action: punch, target: ana}
    dice: {bouncer: [19, 8, 5]}
    answers: {ana: [duck]}
    expect: {ana: {hp: 9, beats: 1}}
  - do: {type: end_turn}
  - do: {actor: ana, action: punch, target: bouncer}
    dice: {ana: [8, 4]}
    expect: {bouncer: {hp: 9}}
